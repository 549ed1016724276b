package aiprof.model.workspace.names;

import aiprof.model.format.index.BaseIndexReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.FileType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Matcher;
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

    private static final Pattern IN_LEVEL = Pattern.compile("(?i)level(\\d{1,3}):(.+)");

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

    /** All matches for a name, likeliest first. Case is ignored unless some name matches it exactly. {@code level3:NAME} looks in one level. */
    public List<CatalogEntry> matching(String name) {
        Matcher inLevel = IN_LEVEL.matcher(name);
        return inLevel.matches() ? at(Integer.parseInt(inLevel.group(1))).spelt(inLevel.group(2)) : spelt(name);
    }

    private ProfileCatalog at(int level) {
        Predicate<WorkspaceEntry> there = entry -> entry.installedLevel() == level;
        return new ProfileCatalog(
                workspace,
                kinds,
                mod.stream().filter(there).toList(),
                base.stream().filter(there).toList());
    }

    private List<CatalogEntry> spelt(String name) {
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
            requireReadable(kind, fits);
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

    /** A pattern must not pass over a profile because its file cannot be read. */
    private void requireReadable(ProfileKind kind, Predicate<String> fits) {
        Stream.concat(mod.stream(), base.stream())
                .filter(entry -> ProfileKind.ofResource(entry.name()).equals(Optional.of(kind)))
                .filter(entry -> kind.isObject()
                        || fits.test(entry.name())
                        || fits.test(entry.name().substring(kind.prefix().length())))
                .filter(entry -> workspace.scopeOf(entry).entry(entry.name()).equals(Optional.of(entry)))
                .forEach(entry -> {
                    if (entry.isOutline()) {
                        throw new UsageException(
                                "The pattern may mean " + entry.name() + " too. " + BaseIndexReader.NEEDS_VALUES);
                    }
                    if (workspace.open(entry).status() == Resource.Status.UNREADABLE) {
                        throw new UsageException("The pattern may mean " + entry.name() + " too, which cannot be read."
                                + Resource.firstProblemIn(List.of(entry.resource())));
                    }
                });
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
                .filter(rival -> rival.kind() == found.get(0).kind())
                .filter(rival -> !rival.entry().isBase() || !isHidden(rival.entry(), found))
                .toList();
        rivals.forEach(rival -> requireUsable(rival.entry()));
        if (rivals.size() > 1) {
            throw new UsageException(EnglishWords.quote(name) + " names "
                    + EnglishWords.count(rivals.size(), found.get(0).kind().noun()) + ". Choose one:\n"
                    + rivals.stream()
                            .limit(MOST_CHOICES)
                            .map(rival -> "  " + address(rival, rivals))
                            .collect(Collectors.joining("\n")));
        }
        return rivals.get(0);
    }

    /** Refuses a file that is in a conflict, or one of the game's that a damaged file of the mod replaces. */
    void requireUsable(WorkspaceEntry entry) {
        workspace.requireNoConflict(entry);
        for (WorkspaceEntry own : entry.isBase() ? mod : List.<WorkspaceEntry>of()) {
            if (own.name().equals(entry.name())
                    && own.resource().status() == Resource.Status.UNREADABLE
                    && workspace.scopeOf(entry).entry(entry.name()).equals(Optional.of(own))) {
                throw new UsageException("The mod replaces " + entry.name() + " with a file that cannot be read."
                        + Resource.firstProblemIn(List.of(own.resource())));
            }
        }
    }

    /** Whether another of the files, such as a package's that is given as a part of the base, is installed over it. */
    private boolean isHidden(WorkspaceEntry entry, List<CatalogEntry> others) {
        WorkspaceEntry installed = workspace.scopeOf(entry).entry(entry.name()).orElse(entry);
        return installed.installLocation().pack().isPresent()
                && entry.installLocation().pack().isEmpty()
                && others.stream().anyMatch(other -> other.entry().equals(installed));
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

    /** A name that picks a profile from among its namesakes, in every command. */
    public static String address(CatalogEntry profile, List<CatalogEntry> rivals) {
        WorkspaceEntry entry = profile.entry();
        String path = entry.input().path();
        boolean byId = profile.kind().isObject()
                && (profile.name().matches(".*[,+@].*")
                        || rivals.stream()
                                        .filter(rival -> rival.entry().equals(entry)
                                                && rival.name().equals(profile.name()))
                                        .count()
                                > 1);
        FileType type = entry.input().type();
        if (!entry.isBase() && !path.contains(IN_ARCHIVE) && (type == FileType.XML || type == FileType.ONI)) {
            return profile.kind().isObject()
                    ? path + "#" + (byId ? profile.instance().id() : profile.name())
                    : path;
        }
        String tag = profile.kind() == ProfileKind.CHAR ? "" : profile.kind().name();
        String name = byId ? profile.kind() + "#" + profile.instance().id() : tag + profile.name();
        String inLevel = "level" + entry.installedLevel() + ":" + name;
        if (rivals.stream()
                .map(CatalogEntry::entry)
                .allMatch(rival -> rival.equals(entry) || rival.installedLevel() != entry.installedLevel())) {
            return inLevel;
        }
        return path.contains(IN_ARCHIVE)
                ? inLevel + "@" + path.substring(0, path.indexOf(IN_ARCHIVE))
                : path + "#" + name;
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
        return withoutRepeats(entries.filter(entry -> !entry.isOutline()).toList()).stream()
                .flatMap(entry -> workspace.open(entry).instances().stream()
                        .filter(instance -> kinds.contains(instance.kind()))
                        .map(instance -> new CatalogEntry(entry, instance)))
                .sorted(Comparator.comparingInt(catalogEntry -> kinds.indexOf(catalogEntry.kind())))
                .toList();
    }

    /** Equal copies are one, such as a class that the game keeps in each level that uses it. Each level's characters are its own. */
    private List<WorkspaceEntry> withoutRepeats(List<WorkspaceEntry> entries) {
        Map<String, List<WorkspaceEntry>> byName = new HashMap<>();
        List<WorkspaceEntry> distinct = new ArrayList<>();
        for (WorkspaceEntry entry : entries) {
            List<WorkspaceEntry> earlier = byName.computeIfAbsent(entry.name(), name -> new ArrayList<>(1));
            boolean shared = !earlier.isEmpty()
                    && ProfileKind.ofResource(entry.name())
                            .filter(kind -> kinds.contains(kind) && !kind.isPerLevel())
                            .isPresent();
            if (!shared || earlier.stream().noneMatch(entry::hasContentOf)) {
                earlier.add(entry);
                distinct.add(entry);
            }
        }
        return distinct;
    }

    private static List<CatalogEntry> spelt(List<CatalogEntry> candidates, Predicate<String> test) {
        return candidates.stream()
                .filter(catalogEntry -> catalogEntry.spellings().stream().anyMatch(test))
                .toList();
    }
}
