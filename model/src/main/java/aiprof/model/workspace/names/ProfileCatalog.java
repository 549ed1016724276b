package aiprof.model.workspace.names;

import aiprof.model.format.index.BaseIndexReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Looks up profiles of given kinds by name. Mod profiles override the base game's, and higher-numbered packages
 * override lower ones.
 */
public final class ProfileCatalog {
    private static final int MOST_CHOICES = 24;
    private static final String IN_ARCHIVE = "!/";

    private final Workspace workspace;
    private final List<ProfileKind> kinds;
    private final List<WorkspaceEntry> mod;
    private final List<WorkspaceEntry> base;

    private ProfileCatalog(
            Workspace workspace, List<ProfileKind> kinds, List<WorkspaceEntry> mod, List<WorkspaceEntry> base) {
        this.workspace = workspace;
        this.kinds = kinds;
        this.mod = mod;
        this.base = base;
    }

    /** If a name exists in several kinds, the kind listed first wins. */
    public static ProfileCatalog of(Workspace workspace, List<ProfileKind> kinds) {
        return new ProfileCatalog(
                workspace,
                kinds,
                workspace.modEntries().stream().filter(workspace::isInForce).toList(),
                workspace.baseEntries().stream().filter(workspace::isInForce).toList());
    }

    /** Restricts the catalog to one file, or to the whole mod for an archive. Throws if it holds none of the kinds. */
    public ProfileCatalog inFile(Path file) {

        List<WorkspaceEntry> entries = workspace.modEntries().stream()
                .filter(entry -> entry.input().isAt(file))
                .toList();
        ProfileCatalog catalog =
                new ProfileCatalog(workspace, kinds, WorkspaceCache.isProfileFile(file) ? entries : mod, List.of());
        if (catalog.inMod().isEmpty()) {
            String cause = Resource.firstProblemIn(
                    entries.stream().map(WorkspaceEntry::resource).toList());
            throw new UsageException(EnglishWords.quote(file.toString()) + " holds no "
                    + EnglishWords.shortList(
                            kinds.stream().map(ProfileKind::noun).toList(), "or", MOST_CHOICES) + "." + cause);
        }
        return catalog;
    }

    /** The mod's profiles, and those of the base game whose files it does not replace. */
    public List<CatalogEntry> inForce() {
        Map<String, List<WorkspaceEntry>> byName = mod.stream().collect(Collectors.groupingBy(WorkspaceEntry::name));
        return all().stream()
                .filter(profile -> !profile.entry().isBase()
                        || byName.getOrDefault(profile.entry().name(), List.of()).stream()
                                .noneMatch(own -> replaces(own, profile.entry())))
                .toList();
    }

    /** Each level has a list of characters under the same name, and a mod's list replaces only its own level's. */
    private static boolean replaces(WorkspaceEntry own, WorkspaceEntry game) {
        return own.level() <= 0 || game.level() <= 0 || own.level() == game.level();
    }

    public List<CatalogEntry> inMod() {
        return listed(mod.stream());
    }

    /** All profiles. Reads every base game file of these kinds. */
    public List<CatalogEntry> all() {
        return Stream.concat(inMod().stream(), inBase(name -> true).stream()).toList();
    }

    /** All matches for a name, likeliest first. Case is ignored unless some name matches it exactly. */
    public List<CatalogEntry> matching(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        for (Predicate<String> test : List.<Predicate<String>>of(name::equals, name::equalsIgnoreCase)) {
            List<CatalogEntry> found = spelt(inMod(), test);
            found = found.isEmpty()
                    ? spelt(inBase(bare -> lowerCase.endsWith(bare.toLowerCase(Locale.ROOT))), test)
                    : found;
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /** The profiles in force whose names fit a pattern, where {@code *} is any text. They are of the first kind that has any. */
    List<CatalogEntry> fitting(String pattern, String where) {
        Predicate<String> fits = Pattern.compile(
                        Stream.of(pattern.split("\\*+", -1))
                                .map(Pattern::quote)
                                .reduce((head, next) -> head + ".*" + next)
                                .orElseThrow(),
                        Pattern.CASE_INSENSITIVE)
                .asMatchPredicate();
        for (ProfileKind kind : kinds) {
            List<CatalogEntry> found =
                    spelt(new ProfileCatalog(workspace, List.of(kind), mod, base).all(), fits).stream()
                            .filter(profile -> !profile.entry().isBase()
                                    || workspace
                                            .scopeOf(profile.entry())
                                            .entry(profile.entry().name())
                                            .equals(Optional.of(profile.entry())))
                            .toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        throw unknown(pattern, "profile", where);
    }

    public boolean has(String name) {
        return !matching(name).isEmpty() || numbered(name).isPresent();
    }

    /** Finds a profile by melee or combat id, else by object {@code Id}; empty if several kinds are present. */
    public Optional<CatalogEntry> numbered(String name) {
        if (!name.matches("[0-9]{1,9}")) {
            return Optional.empty();
        }
        List<CatalogEntry> all = all();
        if (all.stream().map(CatalogEntry::kind).distinct().count() > 1) {
            return Optional.empty();
        }
        return all.stream()
                .filter(catalogEntry -> catalogEntry.number().equals(OptionalInt.of(Integer.parseInt(name))))
                .findFirst()
                .or(() -> all.stream()
                        .filter(catalogEntry -> catalogEntry.kind().isObject()
                                && catalogEntry.instance().id().equals(name))
                        .findFirst());
    }

    /** Returns the named profile, or throws a usage error that lists the choices. */
    public CatalogEntry named(String name, String noun, String where) {
        List<CatalogEntry> found = matching(name);
        if (found.isEmpty()) {
            return numbered(name).orElseThrow(() -> unknown(name, noun, where));
        }
        List<CatalogEntry> rivals = found.stream()
                .filter(catalogEntry -> catalogEntry.kind() == found.get(0).kind())
                .toList();
        if (rivals.size() > 1) {
            throw new UsageException(EnglishWords.quote(name) + " names "
                    + EnglishWords.count(rivals.size(), found.get(0).kind().noun()) + ". Choose one:\n"
                    + rivals.stream()
                            .limit(MOST_CHOICES)
                            .map(catalogEntry -> "  " + address(catalogEntry, rivals))
                            .collect(Collectors.joining("\n")));
        }
        return found.get(0);
    }

    /** The available names, one line per kind. */
    public String choices() {
        List<CatalogEntry> all = all();
        StringJoiner lines = new StringJoiner("\n");
        for (ProfileKind kind : kinds) {
            List<String> names = all.stream()
                    .filter(catalogEntry -> catalogEntry.kind() == kind)
                    .map(CatalogEntry::name)
                    .distinct()
                    .toList();
            if (!names.isEmpty()) {
                lines.add("  " + kind + ": " + EnglishWords.shortList(names, "and", MOST_CHOICES));
            }
        }
        return lines.toString();
    }

    /** An unambiguous name for the profile: its file, plus its {@code Id} if another in that file has the same name. */
    public static String address(CatalogEntry catalogEntry, List<CatalogEntry> rivals) {
        String path = catalogEntry.entry().input().path();
        if (path.contains(IN_ARCHIVE)) {
            return catalogEntry.name() + "@" + path.substring(0, path.indexOf(IN_ARCHIVE));
        }
        if (!catalogEntry.kind().isObject()) {
            return path;
        }
        boolean twin = rivals.stream()
                        .filter(rival -> rival.entry().equals(catalogEntry.entry())
                                && rival.name().equals(catalogEntry.name()))
                        .count()
                > 1;
        return path + "#" + (twin ? catalogEntry.instance().id() : catalogEntry.name());
    }

    private UsageException unknown(String name, String noun, String where) {
        List<String> names = all().stream().map(CatalogEntry::name).toList();
        String lack = "There is no " + noun + " called " + EnglishWords.quote(name) + " in " + where + ".";
        if (!base.isEmpty() && workspace.lacksBaseValues()) {
            return new UsageException(lack + " It may be the game's. " + BaseIndexReader.NEEDS_VALUES);
        }
        if (names.isEmpty()) {
            return new UsageException(
                    lack + " There is none at all there: name the mod with --in, or the game with --base.");
        }
        String hint = SpellingSuggester.nearest(name, names)
                .map(near -> " " + SpellingSuggester.didYouMean(EnglishWords.quote(near)))
                .orElse("");
        return new UsageException(lack + hint + " The choices are:\n" + choices());
    }

    /** Reads only the base game files whose names can match. */
    private List<CatalogEntry> inBase(Predicate<String> bareName) {
        return listed(base.stream()
                .filter(entry -> kinds.stream()
                        .anyMatch(kind -> kind.isObject()
                                ? entry.name().equals(kind.collectionName())
                                : entry.name().startsWith(kind.prefix())
                                        && bareName.test(entry.name()
                                                .substring(kind.prefix().length())))));
    }

    private List<CatalogEntry> listed(Stream<WorkspaceEntry> entries) {
        return entries.filter(entry -> !entry.isOutline())
                .flatMap(entry -> workspace.open(entry).instances().stream()
                        .filter(instance -> kinds.contains(instance.kind()))
                        .map(instance -> new CatalogEntry(entry, instance)))
                .sorted(Comparator.comparingInt(catalogEntry -> kinds.indexOf(catalogEntry.kind())))
                .toList();
    }

    private static List<CatalogEntry> spelt(List<CatalogEntry> candidates, Predicate<String> test) {
        return candidates.stream()
                .filter(catalogEntry -> catalogEntry.spellings().stream().anyMatch(test))
                .toList();
    }
}
