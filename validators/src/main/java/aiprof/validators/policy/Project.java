package aiprof.validators.policy;

import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.ScriptSettings;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceLoader;
import aiprof.validators.finding.FailureThreshold;
import aiprof.validators.finding.Severity;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The input paths of a run, each with its nearest {@code aiprof.toml}, which sets the exclusions and rule levels for
 * that path. Settings for the whole run come from the first file that sets them.
 */
public final class Project {
    /** The environment variable that names the base game. */
    private static final String BASE_VARIABLE = "AIPROF_BASE";

    /** No paths, and so no settings. */
    public static final Project NONE = new Project(List.of(), List.of(), Map.of());

    private final List<Path> paths;
    private final List<Path> namedBase;
    private final Map<String, String> environment;
    private final Map<Path, Optional<ProjectConfig>> configByPath = new LinkedHashMap<>();
    private final List<ProjectConfig> configs;

    private Project(List<Path> paths, List<Path> namedBase, Map<String, String> environment) {
        this.paths = List.copyOf(paths);
        this.namedBase = List.copyOf(namedBase);
        this.environment = environment;
        Map<Path, ProjectConfig> read = new LinkedHashMap<>();
        for (Path path : paths) {
            configByPath.put(
                    absolute(path),
                    ProjectConfig.locate(absolute(path))
                            .map(file -> read.computeIfAbsent(file, unread -> ProjectConfigReader.read(unread))));
        }
        this.configs = List.copyOf(read.values());
    }

    /**
     * With no paths, the project is the current folder.
     *
     * @param namedBase the base game that the command line names, if any
     */
    public static Project of(List<Path> paths, List<Path> namedBase, Map<String, String> environment) {
        return new Project(paths.isEmpty() ? List.of(Path.of(".")) : paths, namedBase, environment);
    }

    /** This project, over the base game of another if it names none itself. Two versions of a mod so share one game. */
    public Project orOverBaseOf(Supplier<Project> other) {
        return base().isEmpty() ? new Project(paths, other.get().base(), environment) : this;
    }

    /** Another copy of the mod, over this project's base game whatever the copy's own settings name. */
    public Project copyAt(Path path) {
        return new Project(List.of(path), base(), environment);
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
        List<Path> base = base();
        return new WorkspaceLoader(paths, base, excluded(base).or(alsoExcluded), scriptSettings());
    }

    /** What the settings files say about scripts. */
    public ScriptSettings scriptSettings() {
        return configs.stream().map(ProjectConfig::scripts).reduce(ScriptSettings.NONE, ScriptSettings::and);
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

    public List<Path> paths() {
        return paths;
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
        if (!namedBase.isEmpty()) {
            return namedBase;
        }
        String variable = environment.getOrDefault(BASE_VARIABLE, "");
        List<ProjectConfig.Setting> settings = variable.isBlank()
                ? configs.stream()
                        .map(ProjectConfig::base)
                        .filter(base -> !base.isEmpty())
                        .findFirst()
                        .orElse(List.of())
                : Pattern.compile(File.pathSeparator)
                        .splitAsStream(variable)
                        .filter(part -> !part.isBlank())
                        .map(part -> new ProjectConfig.Setting(Path.of(part), BASE_VARIABLE))
                        .toList();
        for (ProjectConfig.Setting setting : settings) {
            if (!Files.exists(setting.path())) {
                throw new UsageException(setting.place() + ": The base game '" + setting.path()
                        + "' does not exist. Correct it, or name another with --base.");
            }
        }
        return settings.stream().map(ProjectConfig.Setting::path).toList();
    }

    /**
     * Tests whether an absolute path is excluded, or is part of a base game kept inside the mod's folder. A path that
     * the user named is never excluded.
     */
    private Predicate<Path> excluded(List<Path> base) {
        List<Path> games = base.stream().map(Project::absolute).toList();
        if (games.isEmpty() && !excludesAnything()) {
            return path -> false;
        }
        return path -> namedAround(path)
                .filter(named -> games.stream().anyMatch(game -> path.startsWith(game) && !named.startsWith(game))
                        || configAt(named).stream()
                                .flatMap(config -> config.exclude().stream())
                                .anyMatch(pattern -> pattern.covers(path) && !pattern.covers(named)))
                .isPresent();
    }

    public Optional<Path> baseline() {
        return configs.stream()
                .flatMap(config -> config.baseline().stream())
                .map(ProjectConfig.Setting::path)
                .findFirst();
    }

    /** Whether a change to an absolute path may change these settings. */
    public boolean isSetBy(Path changed) {
        return changed.endsWith(ProjectConfig.FILE_NAME)
                || baseline().map(Project::absolute).filter(changed::equals).isPresent();
    }

    public FailureThreshold failureThreshold() {
        Severity failOn = configs.stream()
                .flatMap(config -> config.failOn().stream())
                .findFirst()
                .orElse(Severity.ERROR);
        return new FailureThreshold(failOn, configs.stream().anyMatch(ProjectConfig::requireChecked));
    }

    /** The level that a rule is set to for one file, which may be inside an archive. */
    Optional<RuleLevel> levelOf(String rule, SourceFile file) {
        if (tables().noneMatch(table -> table.levels().containsKey(rule))) {
            return Optional.empty();
        }
        Path path = Path.of(pathOf(file).toString().replace("!" + File.separator, File.separator));
        return namedAround(path).flatMap(this::configAt).flatMap(config -> config.levelOf(rule, path));
    }

    boolean turnsOn(String rule) {
        return tables().anyMatch(table ->
                table.paths().isEmpty() && table.levels().getOrDefault(rule, RuleLevel.OFF) != RuleLevel.OFF);
    }

    private Stream<ProjectConfig.RuleLevels> tables() {
        return configs.stream().flatMap(config -> config.rules().stream());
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
