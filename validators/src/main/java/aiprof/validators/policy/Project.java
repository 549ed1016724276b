package aiprof.validators.policy;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.FileWrite;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Expectation;
import aiprof.model.workspace.ProjectScriptSettings;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceLoader;
import aiprof.validators.finding.FailureThreshold;
import aiprof.validators.finding.Severity;
import aiprof.validators.policy.ProjectConfig.Setting;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The mods of a run. Each file has the settings of its nearest {@code aiprof.toml}, and all lie over one base game. */
public final class Project {
    /** No paths, and so no settings. */
    public static final Project NONE = new Project(List.of(), Map.of(), List.of(), List.of(), List.of());

    private static final String BASE_VARIABLE = "AIPROF_BASE";

    private final List<Path> paths;
    private final Map<Path, Optional<ProjectConfig>> configByPath;
    private final List<ProjectConfig> configs;
    private final List<Setting> givenBase;
    private final List<Path> packed;
    private final List<Path> overOtherGames;

    /**
     * @param paths those that the user named, and then the mods that were found below them
     * @param configByPath by absolute path
     * @param givenBase the base game that beats any {@code aiprof.toml}; may be empty
     * @param overOtherGames the absolute paths of mods that are left to another project
     */
    private Project(
            List<Path> paths,
            Map<Path, Optional<ProjectConfig>> configByPath,
            List<Setting> givenBase,
            List<Path> packed,
            List<Path> overOtherGames) {
        this.paths = List.copyOf(paths);
        this.configByPath = configByPath;
        Map<Path, ProjectConfig> byFile = new LinkedHashMap<>();
        for (Path path : paths) {
            configAt(absolute(path)).ifPresent(config -> byFile.putIfAbsent(config.file(), config));
        }
        this.configs = List.copyOf(byFile.values());
        this.givenBase = givenBase;
        this.packed = List.copyOf(packed);
        this.overOtherGames = overOtherGames;
    }

    /**
     * Some paths with the settings in or above them. With no paths, the project is the current folder.
     *
     * @param namedBase the base game that the command line names, if any. It beats the environment, which beats the settings
     */
    public static Project of(List<Path> named, List<Path> namedBase, Map<String, String> environment) {
        List<Path> paths = named.isEmpty() ? List.of(Path.of(".")) : named;
        Map<Path, ProjectConfig> read = new HashMap<>();
        Map<Path, Optional<ProjectConfig>> configByPath = new HashMap<>();
        for (Path path : paths) {
            configByPath.put(
                    absolute(path),
                    ProjectConfig.locate(absolute(path))
                            .map(file -> read.computeIfAbsent(file, ProjectConfigReader::read)));
        }
        List<Setting> base = namedBase.isEmpty()
                ? Pattern.compile(File.pathSeparator)
                        .splitAsStream(environment.getOrDefault(BASE_VARIABLE, ""))
                        .filter(part -> !part.isBlank())
                        .map(part -> new Setting(Path.of(part), BASE_VARIABLE))
                        .toList()
                : namedBase.stream().map(path -> new Setting(path, "")).toList();
        return new Project(paths, configByPath, base, List.of(), List.of());
    }

    public static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    /**
     * The absolute path of a file. An archive entry is placed under {@code ARCHIVE!}, with characters that are illegal
     * in paths removed.
     */
    public static Path pathOf(SourceFile file) {
        int member = file.path().indexOf("!/");
        return absolute(Path.of(
                member < 0
                        ? file.path()
                        : file.path().substring(0, member)
                                + file.path().substring(member).replaceAll("[\\p{Cntrl}:*?\"<>|]", "_")));
    }

    /** The nearest folder, at or above an absolute path, that has an {@code aiprof.toml}. */
    public static Optional<Path> folderAround(Path path) {
        return ProjectConfig.locate(path).map(Path::getParent);
    }

    /** This project with the settings of the mods in its folders too, as a repository's root holds them. */
    public Project withNestedMods() {
        NestedModScanner survey = new NestedModScanner(absolute(givenBase));
        paths.forEach(path -> survey.search(path, configAt(absolute(path))));
        List<Path> all = new ArrayList<>(paths);
        Map<Path, Optional<ProjectConfig>> allConfigs = new HashMap<>(configByPath);
        survey.mods.forEach((folder, config) -> {
            if (allConfigs.putIfAbsent(absolute(folder), Optional.of(config)) == null) {
                all.add(folder);
            }
        });
        survey.packed.removeIf(path -> configByPath.containsKey(absolute(path)));
        return new Project(all, allConfigs, givenBase, survey.packed, List.of());
    }

    /** One project for each base game that the mods name. Those that name none go with the first. */
    public List<Project> byBaseGame() {
        Map<List<Path>, List<Path>> groups = new LinkedHashMap<>();
        List<Path> first = absolute(baseSettings());
        for (Path path : paths) {
            List<Path> own =
                    absolute(configAt(absolute(path)).map(ProjectConfig::base).orElse(List.of()));
            groups.computeIfAbsent(own.isEmpty() || !givenBase.isEmpty() ? first : own, unused -> new ArrayList<>())
                    .add(path);
        }
        if (groups.size() < 2) {
            return List.of(this);
        }
        return groups.values().stream()
                .map(own -> new Project(
                        own,
                        configByPath,
                        givenBase,
                        packed,
                        paths.stream()
                                .filter(path -> !own.contains(path))
                                .map(Project::absolute)
                                .toList()))
                .toList();
    }

    /** This project, over the base game of another if it names none itself. Two versions of a mod so share one game. */
    public Project orOverBaseOf(Supplier<Project> other) {
        return baseSettings().isEmpty()
                ? new Project(paths, configByPath, other.get().baseSettings(), packed, overOtherGames)
                : this;
    }

    /** Another copy of the mod, over this project's base game whatever the copy's own settings name. */
    public Project copyAt(Path path) {
        return of(List.of(path), base(), Map.of()).withNestedMods();
    }

    /** Reads the mod over its base game, without the excluded files. */
    public Workspace load() {
        return loader(path -> false).load();
    }

    /** Reads the base game alone. */
    public Workspace loadGame() {
        return Workspace.load(List.of(), base());
    }

    public WorkspaceLoader loader(Predicate<Path> alsoExcluded) {
        List<Project> parts = byBaseGame();
        if (parts.size() > 1) {
            throw new UsageException("The mods in "
                    + EnglishWords.list(parts.stream().map(Project::placeOfBase).toList(), "and")
                    + " name different base games. Name one of the mods, or one game for all with --base.");
        }
        List<Path> innermostFirst = new ArrayList<>(paths);
        innermostFirst.sort(Comparator.comparingLong(path -> -foldersAround(path)));
        return new WorkspaceLoader(innermostFirst, base(), excluded().or(alsoExcluded), scriptSettings());
    }

    /** What the settings files say about scripts. */
    public ProjectScriptSettings scriptSettings() {
        return configs.stream()
                .map(ProjectConfig::scripts)
                .reduce(ProjectScriptSettings.NONE, ProjectScriptSettings::and);
    }

    /** What the settings files expect of a playtest. */
    public List<Expectation> expectations() {
        return configs.stream()
                .flatMap(config -> config.expectations().stream())
                .toList();
    }

    public List<Path> paths() {
        return paths;
    }

    /** The packages that {@code pack} wrote into the mod's folder, which are left out. */
    public List<Path> packed() {
        return packed;
    }

    /** The absolute path of each {@code aiprof.toml} that applies. */
    public List<Path> settingsFiles() {
        return configs.stream().map(ProjectConfig::file).toList();
    }

    public boolean excludesAnything() {
        return configs.stream().anyMatch(config -> !config.exclude().isEmpty());
    }

    /** The base game's paths: from the command line, else the environment, else {@code aiprof.toml}. */
    public List<Path> base() {
        for (Setting setting : baseSettings()) {
            if (!setting.place().isEmpty() && !Files.exists(setting.path())) {
                throw new UsageException(setting.place() + ": The base game '" + setting.path()
                        + "' does not exist. Correct it, or name another with --base.");
            }
        }
        return baseSettings().stream().map(Setting::path).toList();
    }

    /** The absolute paths of the base game that {@code aiprof.toml} names, whether or not they exist; none if another beats it. */
    public List<Path> configuredBase() {
        return givenBase.isEmpty() ? absolute(baseSettings()) : List.of();
    }

    /** The same for another copy of the mod, by its own settings alone. */
    public static List<Path> baseConfiguredAt(Path path) {
        return of(List.of(path), List.of(), Map.of()).withNestedMods().configuredBase();
    }

    /**
     * Tests whether an absolute path is excluded, is part of a base game kept inside the mod's folder, or is a package
     * that {@code pack} wrote there. A path that the user named is never excluded.
     */
    public Predicate<Path> excluded() {
        List<Path> games = absolute(
                givenBase.isEmpty()
                        ? configByPath.values().stream()
                                .flatMap(Optional::stream)
                                .flatMap(config -> config.base().stream())
                                .toList()
                        : givenBase);
        return path -> NestedModScanner.isPackedOutput(path)
                || namedAround(path)
                        .filter(named -> overOtherGames.contains(named)
                                || games.stream().anyMatch(game -> path.startsWith(game) && !named.startsWith(game))
                                || configAt(named)
                                        .filter(config -> config.excludes(path, named))
                                        .isPresent())
                        .isPresent();
    }

    /** Refuses to edit the base game, or to start a file where the mod would not read it. */
    public void requireInMod(List<FileWrite> files) {
        for (FileWrite file : files) {
            Path path = absolute(file.location());
            String shown = EnglishWords.quote(file.location().toString());
            requireOutsideBase(file.location(), "Give the profile's name, and its file is copied into the mod.");
            if (file.replaces() == null && excluded().test(path)) {
                throw new UsageException(
                        shown
                                + " would be no part of the mod, since exclude in aiprof.toml matches it. Nothing was written.");
            }
        }
    }

    /** Refuses a file of the base game, whatever path or link leads to it. */
    public void requireOutsideBase(Path file) {
        requireOutsideBase(file, "Copy it into the mod, and change the copy.");
    }

    private void requireOutsideBase(Path file, String remedy) {
        if (BaseGameFileDetector.covers(absolute(baseSettings()), paths, file)) {
            throw new UsageException(
                    EnglishWords.quote(file.toString()) + " is a part of the base game, which is only read. " + remedy);
        }
    }

    public List<Path> baselines() {
        return configs.stream()
                .flatMap(config -> config.baseline().stream())
                .map(Setting::path)
                .distinct()
                .toList();
    }

    /** Whether a change to an absolute path may change these settings. A folder may come or go with its own. */
    public boolean isSetBy(Path changed) {
        return changed.endsWith(ProjectConfig.FILE_NAME)
                || baselines().stream().map(Project::absolute).anyMatch(changed::equals)
                || configByPath.keySet().stream()
                        .anyMatch(path -> path.startsWith(changed) && !Files.isRegularFile(path))
                || settingsFiles().stream().anyMatch(file -> file.startsWith(changed))
                || Files.isDirectory(changed);
    }

    /** The thresholds of each file's own settings, unless the command line gives one for all. */
    public FailureThreshold failureThreshold(Optional<Severity> failOn, boolean requireChecked) {
        return new FailureThreshold(
                file -> failOn.or(() -> configOf(file).flatMap(ProjectConfig::failOn))
                        .orElse(Severity.ERROR),
                file -> requireChecked
                        || (namedAround(onDisk(file)).isPresent() ? configOf(file).stream() : configs.stream())
                                .anyMatch(ProjectConfig::requireChecked));
    }

    /** The baseline of a file's own settings. */
    Optional<Path> baselineOf(SourceFile file) {
        return configOf(file).flatMap(ProjectConfig::baseline).map(Setting::path);
    }

    /** The level that a rule is set to for one file, which may be inside an archive. */
    Optional<RuleLevel> levelOf(String rule, SourceFile file) {
        if (tables().noneMatch(table -> table.levels().containsKey(rule))) {
            return Optional.empty();
        }
        return configOf(file).flatMap(config -> config.levelOf(rule, onDisk(file)));
    }

    boolean turnsOn(String rule) {
        return tables().anyMatch(table ->
                table.paths().isEmpty() && table.levels().getOrDefault(rule, RuleLevel.OFF) != RuleLevel.OFF);
    }

    private static List<Path> absolute(List<Setting> settings) {
        return settings.stream().map(setting -> absolute(setting.path())).toList();
    }

    /** The path of a file, with an archive taken for a folder. */
    private static Path onDisk(SourceFile file) {
        return Path.of(pathOf(file).toString().replace("!" + File.separator, File.separator));
    }

    private List<Setting> baseSettings() {
        return givenBase.isEmpty()
                ? configs.stream()
                        .map(ProjectConfig::base)
                        .filter(base -> !base.isEmpty())
                        .findFirst()
                        .orElse(List.of())
                : givenBase;
    }

    private String placeOfBase() {
        return baseSettings().get(0).place();
    }

    /** How many of the project's paths lie around a folder that has settings of its own. */
    private long foldersAround(Path path) {
        Path own = absolute(path);
        return configAt(own)
                        .filter(config -> own.equals(config.file().getParent()))
                        .isEmpty()
                ? 0
                : configByPath.keySet().stream()
                        .filter(other -> own.startsWith(other) && !own.equals(other))
                        .count();
    }

    private Stream<ProjectConfig.RuleLevels> tables() {
        return configs.stream().flatMap(config -> config.rules().stream());
    }

    private Optional<ProjectConfig> configOf(SourceFile file) {
        return namedAround(onDisk(file)).flatMap(this::configAt);
    }

    private Optional<ProjectConfig> configAt(Path named) {
        return configByPath.getOrDefault(named, Optional.empty());
    }

    private Optional<Path> namedAround(Path path) {
        Path named = path;
        while (named != null && !configByPath.containsKey(named)) {
            named = named.getParent();
        }
        return Optional.ofNullable(named);
    }
}
