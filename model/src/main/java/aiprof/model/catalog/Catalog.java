package aiprof.model.catalog;

import aiprof.model.index.BaseIndex;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Resource;
import aiprof.model.source.Spelling;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Looks up profiles of given kinds by name. Mod profiles override the base game's, and higher-numbered packages
 * override lower ones.
 */
public final class Catalog {
    private static final int MOST_CHOICES = 24;
    private static final String IN_ARCHIVE = "!/";

    private final Workspace workspace;
    private final List<Kind> kinds;
    private final List<Entry> mod;
    private final List<Entry> base;

    private Catalog(Workspace workspace, List<Kind> kinds, List<Entry> mod, List<Entry> base) {
        this.workspace = workspace;
        this.kinds = kinds;
        this.mod = mod;
        this.base = base;
    }

    /** If a name exists in several kinds, the kind listed first wins. */
    public static Catalog of(Workspace workspace, List<Kind> kinds) {
        return new Catalog(
                workspace,
                kinds,
                workspace.modEntries().stream().filter(workspace::isInForce).toList(),
                workspace.baseEntries().stream().filter(workspace::isInForce).toList());
    }

    /** Restricts the catalog to one file, or to the whole mod for an archive. Throws if it holds none of the kinds. */
    public Catalog inFile(Path file) {

        List<Entry> entries = workspace.modEntries().stream()
                .filter(entry -> entry.input().isAt(file))
                .toList();
        Catalog catalog = new Catalog(workspace, kinds, Shelf.isProfileFile(file) ? entries : mod, List.of());
        if (catalog.inMod().isEmpty()) {
            String cause = Resource.firstProblemIn(
                    entries.stream().map(Entry::resource).toList());
            throw new UsageException(Words.quote(file.toString()) + " holds no "
                    + Words.shortList(kinds.stream().map(Kind::noun).toList(), "or", MOST_CHOICES) + "." + cause);
        }
        return catalog;
    }

    /** The mod's profiles, and those of the base game whose files it does not replace. */
    public List<Listed> inForce() {
        Set<String> replaced = mod.stream().map(Entry::name).collect(Collectors.toSet());
        return all().stream()
                .filter(listed -> !listed.entry().isBase()
                        || !replaced.contains(listed.entry().name()))
                .toList();
    }

    public List<Listed> inMod() {
        return listed(mod.stream());
    }

    /** All profiles. Reads every base game file of these kinds. */
    public List<Listed> all() {
        return Stream.concat(inMod().stream(), inBase(name -> true).stream()).toList();
    }

    /** All matches for a name, likeliest first. Case is ignored unless some name matches it exactly. */
    public List<Listed> matching(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        for (Predicate<String> test : List.<Predicate<String>>of(name::equals, name::equalsIgnoreCase)) {
            List<Listed> found = spelt(inMod(), test);
            found = found.isEmpty()
                    ? spelt(inBase(bare -> lowerCase.endsWith(bare.toLowerCase(Locale.ROOT))), test)
                    : found;
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /** Finds a profile by melee or combat id, else by object {@code Id}; empty if several kinds are present. */
    public Optional<Listed> numbered(String name) {
        if (!name.matches("[0-9]{1,9}")) {
            return Optional.empty();
        }
        List<Listed> all = all();
        if (all.stream().map(Listed::kind).distinct().count() > 1) {
            return Optional.empty();
        }
        return all.stream()
                .filter(listed -> listed.number().equals(OptionalInt.of(Integer.parseInt(name))))
                .findFirst()
                .or(() -> all.stream()
                        .filter(listed -> listed.kind().isObject()
                                && listed.instance().id().equals(name))
                        .findFirst());
    }

    /** Returns the named profile, or throws a usage error that lists the choices. */
    public Listed named(String name, String noun, String where) {
        List<Listed> found = matching(name);
        if (found.isEmpty()) {
            return numbered(name).orElseThrow(() -> unknown(name, noun, where));
        }
        List<Listed> rivals = found.stream()
                .filter(listed -> listed.kind() == found.get(0).kind())
                .toList();
        if (rivals.size() > 1) {
            throw new UsageException(Words.quote(name) + " names "
                    + Words.count(rivals.size(), found.get(0).kind().noun()) + ". Choose one:\n"
                    + rivals.stream()
                            .limit(MOST_CHOICES)
                            .map(listed -> "  " + address(listed, rivals))
                            .collect(Collectors.joining("\n")));
        }
        return found.get(0);
    }

    /** The available names, one line per kind. */
    public String choices() {
        List<Listed> all = all();
        StringJoiner lines = new StringJoiner("\n");
        for (Kind kind : kinds) {
            List<String> names = all.stream()
                    .filter(listed -> listed.kind() == kind)
                    .map(Listed::name)
                    .distinct()
                    .toList();
            if (!names.isEmpty()) {
                lines.add("  " + kind + ": " + Words.shortList(names, "and", MOST_CHOICES));
            }
        }
        return lines.toString();
    }

    /** An unambiguous name for the profile: its file, plus its {@code Id} if another in that file has the same name. */
    public static String address(Listed listed, List<Listed> rivals) {
        String path = listed.entry().input().path();
        if (path.contains(IN_ARCHIVE)) {
            return listed.name() + "@" + path.substring(0, path.indexOf(IN_ARCHIVE));
        }
        if (!listed.kind().isObject()) {
            return path;
        }
        boolean twin = rivals.stream()
                        .filter(rival -> rival.entry().equals(listed.entry())
                                && rival.name().equals(listed.name()))
                        .count()
                > 1;
        return path + "#" + (twin ? listed.instance().id() : listed.name());
    }

    private UsageException unknown(String name, String noun, String where) {
        List<String> names = all().stream().map(Listed::name).toList();
        String lack = "There is no " + noun + " called " + Words.quote(name) + " in " + where + ".";
        if (!base.isEmpty() && workspace.lacksBaseValues()) {
            return new UsageException(lack + " It may be the game's. " + BaseIndex.NEEDS_VALUES);
        }
        if (names.isEmpty()) {
            return new UsageException(
                    lack + " There is none at all there: name the mod with --in, or the game with --base.");
        }
        String hint = Spelling.nearest(name, names)
                .map(near -> " Did you mean " + Words.quote(near) + "?")
                .orElse("");
        return new UsageException(lack + hint + " The choices are:\n" + choices());
    }

    /** Reads only the base game files whose names can match. */
    private List<Listed> inBase(Predicate<String> bareName) {
        return listed(base.stream()
                .filter(entry -> kinds.stream()
                        .anyMatch(kind -> kind.isObject()
                                ? entry.name().equals(kind.collectionName())
                                : entry.name().startsWith(kind.prefix())
                                        && bareName.test(entry.name()
                                                .substring(kind.prefix().length())))));
    }

    private List<Listed> listed(Stream<Entry> entries) {
        return entries.filter(entry -> !entry.isOutline())
                .flatMap(entry -> workspace.open(entry).instances().stream()
                        .filter(instance -> kinds.contains(instance.kind()))
                        .map(instance -> new Listed(entry, instance)))
                .sorted(Comparator.comparingInt(listed -> kinds.indexOf(listed.kind())))
                .toList();
    }

    private static List<Listed> spelt(List<Listed> candidates, Predicate<String> test) {
        return candidates.stream()
                .filter(listed -> listed.spellings().stream().anyMatch(test))
                .toList();
    }
}
