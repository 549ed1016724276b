package aiprof.model.workspace;

import aiprof.model.format.modinfo.ModInfo;
import aiprof.model.format.script.Script;
import aiprof.model.profile.game.RetailLevels;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFileFinder;
import aiprof.model.workspace.input.ModPackage;
import aiprof.model.workspace.input.Platform;
import aiprof.model.workspace.input.ScriptPath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out which scripts load together, as the installer lays a mod's folders over the game's. */
final class ScriptLayerResolver {
    static final String GLOBAL = "global";

    private final Workspace workspace;
    private final Map<String, List<Layer>> byFolder = new TreeMap<>();
    private final Set<WorkspaceEntry> misplaced = new LinkedHashSet<>();

    /** The scripts that one package, or the game, has for one folder. */
    private record Layer(ScriptPath path, List<WorkspaceEntry> entries, boolean isBase, boolean isAddon) {}

    /**
     * The scripts of one folder in one installation.
     *
     * @param entries in the order that they load, with those of the global folder first
     * @param whole whether the level has no other scripts
     */
    record Installation(String name, List<WorkspaceEntry> entries, boolean whole, boolean isRead) {}

    ScriptLayerResolver(Workspace workspace) {
        this.workspace = workspace;
        Map<List<Object>, List<WorkspaceEntry>> groups = new LinkedHashMap<>();
        List<WorkspaceEntry> scripts = Stream.concat(workspace.baseEntries().stream(), workspace.sources().stream())
                .filter(WorkspaceEntry::isScript)
                .toList();
        Set<String> readRoots = scripts.stream()
                .map(ScriptLayerResolver::pathOf)
                .filter(path -> path.depth() == 1)
                .map(ScriptPath::root)
                .collect(Collectors.toSet());
        for (WorkspaceEntry entry : scripts) {
            ScriptPath path = pathOf(entry);
            if (path.isMisplaced()
                    || (path.depth() != 1 && path.depth() != ScriptPath.LOOSE && readRoots.contains(path.root()))) {
                misplaced.add(entry);
            } else {
                groups.computeIfAbsent(
                                List.of(entry.isBase(), path.root(), lowerCase(path.folder())),
                                unused -> new ArrayList<>())
                        .add(entry);
            }
        }
        groups.values().stream()
                .sorted(Comparator.comparing(
                                (List<WorkspaceEntry> group) -> !group.get(0).isBase())
                        .thenComparingInt(group -> group.get(0)
                                .installLocation()
                                .pack()
                                .map(ModPackage::number)
                                .orElse(-1)))
                .forEach(this::addLayer);
    }

    static ScriptPath pathOf(WorkspaceEntry entry) {
        return ScriptPath.of(
                entry.input().type() == FileType.SCRIPT
                        ? entry.input().fullPath()
                        : entry.input().path() + "/IGMD/" + entry.name().substring(Script.RESOURCE_PREFIX.length()));
    }

    /** Each way that a folder can be installed: with each scenario package, and on each platform that has files of its own. */
    List<Installation> installations() {
        Set<Installation> installations = new LinkedHashSet<>();
        byFolder.forEach((name, layers) -> {
            List<Layer> game = layers.stream().filter(Layer::isBase).toList();
            List<Layer> scenarios = layers.stream()
                    .filter(layer -> !layer.isBase && !layer.isAddon)
                    .toList();
            List<Layer> addons = layers.stream()
                    .filter(layer -> !layer.isBase && layer.isAddon)
                    .toList();
            for (int chosen = Math.max(0, scenarios.size() - 1); chosen >= 0; chosen--) {
                List<Layer> stack = new ArrayList<>(game);
                stack.addAll(scenarios.subList(chosen, Math.min(chosen + 1, scenarios.size())));
                stack.addAll(chosen >= scenarios.size() - 1 ? addons : List.of());
                installations.add(install(name, stack, Platform.WINDOWS));
                installations.add(install(name, stack, Platform.MAC));
            }
        });
        misplaced.stream()
                .filter(entry -> !entry.isBase())
                .forEach(entry ->
                        installations.add(new Installation(pathOf(entry).folder(), List.of(entry), false, false)));
        return installations.stream()
                .filter(installation -> installation.entries.stream()
                        .anyMatch(entry -> pathOf(entry).folder().equalsIgnoreCase(installation.name)))
                .toList();
    }

    private Installation install(String name, List<Layer> stack, Platform platform) {
        List<WorkspaceEntry> entries = new ArrayList<>();
        if (!name.equals(GLOBAL)) {
            entries.addAll(overlay(byFolder.getOrDefault(GLOBAL, List.of()), platform));
        }
        entries.addAll(overlay(stack, platform));
        boolean whole = !name.equals(GLOBAL) && stack.stream().anyMatch(layer -> !layer.isAddon && isWhole(layer));
        return new Installation(stack.get(stack.size() - 1).path.folder(), entries, whole, true);
    }

    /**
     * A mod's folder with a retail name, or one outside any game or package, may hold only some of a level's scripts. It holds all if it has
     * {@code main}, unless that is in a copy of the game's file and the game's other files are not there.
     */
    private static boolean isWhole(Layer layer) {
        if (layer.isBase
                || (layer.path.depth() == 1
                        && RetailLevels.ofFolder(layer.path.folder()).isEmpty())) {
            return true;
        }
        Set<String> files = layer.entries.stream()
                .map(entry -> lowerCase(entry.script().fileName()))
                .collect(Collectors.toSet());
        return withMain(layer.entries)
                .filter(main -> files.containsAll(
                        RetailLevels.filesBesideMain(main.script().fileName())))
                .isPresent();
    }

    /** A file replaces the one of the same name. A scenario whose {@code main} is in a file of another name replaces them all. */
    private static List<WorkspaceEntry> overlay(List<Layer> stack, Platform platform) {
        Map<String, WorkspaceEntry> files = new TreeMap<>();
        for (Layer layer : stack) {
            Map<String, WorkspaceEntry> own = new HashMap<>();
            layer.entries.stream()
                    .filter(entry -> entry.installLocation().platform().meets(platform))
                    .sorted(Comparator.comparing(
                            entry -> entry.installLocation().platform() != Platform.COMMON))
                    .forEach(entry -> own.put(entry.name().toUpperCase(Locale.ROOT), entry));
            files.keySet().removeAll(own.keySet());
            if (!layer.isAddon
                    && !files.isEmpty()
                    && withMain(own.values()).isPresent()
                    && withMain(files.values()).isPresent()) {
                files.clear();
            }
            files.putAll(own);
        }
        return List.copyOf(files.values());
    }

    private static Optional<WorkspaceEntry> withMain(Collection<WorkspaceEntry> entries) {
        return entries.stream()
                .filter(entry -> entry.script().functions().stream()
                        .anyMatch(function -> function.name().equals("main")))
                .findFirst();
    }

    private void addLayer(List<WorkspaceEntry> group) {
        WorkspaceEntry first = group.get(0);
        ScriptPath path = pathOf(first);
        List<WorkspaceEntry> entries = new ArrayList<>(group);
        if (!first.isBase()) {
            entries.addAll(unnamedNeighbours(group));
        }
        byFolder.computeIfAbsent(lowerCase(path.folder()), unused -> new ArrayList<>())
                .add(new Layer(path, entries, first.isBase(), isAddon(path)));
    }

    /** The game loads a whole folder, so the scripts beside those that the user named are read too, though not reported on. */
    private static List<WorkspaceEntry> unnamedNeighbours(List<WorkspaceEntry> named) {
        Set<String> known =
                named.stream().map(entry -> entry.input().fullPath()).collect(Collectors.toSet());
        return named.stream()
                .flatMap(entry -> Stream.ofNullable(entry.input().location()))
                .map(location -> location.resolveSibling("."))
                .distinct()
                .flatMap(folder -> InputFileFinder.scriptsIn(folder).stream())
                .filter(file -> !known.contains(file.fullPath()))
                .flatMap(file -> WorkspaceEntry.of(file, true).stream())
                .toList();
    }

    private boolean isAddon(ScriptPath path) {
        return Stream.concat(workspace.sources().stream(), workspace.baseEntries().stream())
                .filter(entry -> entry.type() == FileType.MOD_INFO)
                .filter(entry ->
                        entry.input().fullPath().replaceFirst("[^/]*$", "bsl").equalsIgnoreCase(path.root()))
                .anyMatch(entry -> ModInfo.read(entry.resource().file()).addsScripts());
    }

    private static String lowerCase(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
