package aiprof.model.workspace.names;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.FileType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Caches the workspaces that a command uses, loading each on first use. */
public final class WorkspaceCache {
    private static final Pattern PROFILE_FILE = Pattern.compile("(?i)[^.].*\\.(xml|oni)");
    private static final Pattern LEVEL_FOLDER = Pattern.compile("(?i)level[1-9]\\d*_final");

    private final List<Path> mod;
    private final Function<List<Path>, Workspace> loader;
    private final Map<List<Path>, Workspace> loaded = new HashMap<>();

    public WorkspaceCache(List<Path> mod, Function<List<Path>, Workspace> loader) {
        this.mod = List.copyOf(mod);
        this.loader = loader;
    }

    public Workspace main() {
        return load(mod.isEmpty() ? List.of(Path.of(".")) : mod);
    }

    public String mainName() {
        return mod.isEmpty()
                ? "the current folder"
                : EnglishWords.list(
                        mod.stream()
                                .map(path -> EnglishWords.quote(path.toString()))
                                .toList(),
                        "or");
    }

    private Workspace copy(Path path) {
        Workspace copy = Files.isDirectory(path) || !isProfileFile(path) ? load(List.of(path)) : around(path);
        return mod.isEmpty() ? copy : copy.orOver(this::main);
    }

    /** Loads a file with its siblings, the global level if the file is in another, and any named mod. */
    public Workspace around(Path file) {
        if (!isProfileFile(file)) {
            Path global = file.resolveSibling("level0_Final.dat");
            boolean level = file.toString().toLowerCase(Locale.ROOT).endsWith(".dat") && Files.isRegularFile(global);
            return load(level ? List.of(file, global) : List.of(file));
        }
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of("."));
        List<Path> paths = new ArrayList<>(List.of(file));
        profileFilesIn(folder).stream()
                .filter(sibling -> !isSourceOf(file, sibling))
                .forEach(paths::add);
        Path global = folder.resolve("../level0_Final").normalize();
        if (LEVEL_FOLDER
                        .matcher(String.valueOf(
                                folder.toAbsolutePath().normalize().getFileName()))
                        .matches()
                && Files.isDirectory(global)) {
            paths.add(global);
        }
        paths.addAll(mod);
        return load(paths);
    }

    /** XML would hide the {@code .oni} that was asked for. */
    private static boolean isSourceOf(Path file, Path sibling) {
        String name = String.valueOf(file.getFileName());
        return FileType.of(name) == FileType.ONI
                && String.valueOf(sibling.getFileName())
                        .equalsIgnoreCase(name.substring(0, name.lastIndexOf('.')) + ".xml");
    }

    private static List<Path> profileFilesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(path -> isProfileFile(path) && Files.isRegularFile(path))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UsageException(
                    "Cannot list the files in " + EnglishWords.quote(folder.toString()) + ": " + e.getMessage(), e);
        }
    }

    static boolean isProfileFile(Path path) {
        return PROFILE_FILE.matcher(String.valueOf(path.getFileName())).matches();
    }

    private Workspace load(List<Path> paths) {
        return loaded.computeIfAbsent(paths, loader);
    }

    /** The profiles among which an address picks: those of its file, of its copy of the mod, or of the mod. */
    private ProfileCatalog catalog(ProfileAddress address, List<ProfileKind> kinds) {
        ProfileCatalog catalog = ProfileCatalog.of(workspaceOf(address), kinds);
        return address.file().isEmpty() ? catalog : catalog.inFile(Path.of(address.file()));
    }

    public Workspace workspaceOf(ProfileAddress address) {
        if (!address.file().isEmpty()) {
            return around(Path.of(address.file()));
        }
        return address.copy().isEmpty() ? main() : copy(Path.of(address.copy()));
    }

    /** The one profile at an address, in {@link #workspaceOf its workspace}. Anything else is a usage error. */
    public CatalogEntry find(ProfileAddress address, List<ProfileKind> kinds, String noun) {
        ProfileCatalog catalog = catalog(address, kinds);
        String path = address.file() + address.copy();
        String where = path.isEmpty() ? mainName() : EnglishWords.quote(path);
        if (!address.name().isEmpty()) {
            return catalog.named(address.name(), noun, where);
        }
        List<CatalogEntry> held = catalog.inMod();
        if (held.size() > 1) {
            throw new UsageException(
                    where + " holds " + held.size() + " profiles. Choose one as FILE#NAME:\n" + catalog.choices());
        }
        return held.get(0);
    }

    /** As {@link #find}, but a file, a pattern or a list such as {@code BINACJBOCombat} stands for all of its profiles. */
    public List<CatalogEntry> findAll(ProfileAddress address, List<ProfileKind> kinds) {
        ProfileCatalog catalog = catalog(address, kinds);
        if (address.name().isEmpty()) {
            return catalog.inMod();
        }
        if (address.isPattern()) {
            return catalog.fitting(address.name(), mainName());
        }
        List<CatalogEntry> list = address.name().startsWith(ProfileKind.LIST_PREFIX)
                ? catalog.inForce().stream()
                        .filter(item -> item.entry().name().equals(address.name()))
                        .toList()
                : List.of();
        list.stream().findFirst().ifPresent(item -> catalog.requireUsable(item.entry()));
        return list.isEmpty()
                ? List.of(find(address, kinds, "profile"))
                : list.stream()
                        .filter(item -> item.entry().equals(list.get(0).entry()))
                        .toList();
    }
}
