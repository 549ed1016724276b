package aiprof.validators.policy;

import aiprof.model.workspace.Expectation;
import aiprof.model.workspace.ProjectScriptSettings;
import aiprof.validators.finding.Severity;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One {@code aiprof.toml}.
 *
 * @param file its absolute path
 * @param rules the levels that it sets; of those that cover a file, the last wins
 */
record ProjectConfig(
        Path file,
        List<Setting> base,
        List<PathGlob> exclude,
        Optional<Setting> baseline,
        Optional<Severity> failOn,
        boolean requireChecked,
        List<RuleLevels> rules,
        ProjectScriptSettings scripts,
        List<Expectation> expectations) {
    static final String FILE_NAME = "aiprof.toml";

    /**
     * A path set in {@code aiprof.toml}.
     *
     * @param place the file and line that name it; empty for the command line
     */
    record Setting(Path path, String place) {}

    /** Levels by rule id, for the files that the patterns cover; with no patterns, for all. */
    record RuleLevels(List<PathGlob> paths, Map<String, RuleLevel> levels) {
        boolean covers(Path file) {
            return paths.isEmpty() || paths.stream().anyMatch(pattern -> pattern.covers(file));
        }
    }

    /** Finds the nearest {@code aiprof.toml} in or above a path. */
    static Optional<Path> locate(Path path) {
        for (Path folder = path; folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(FILE_NAME))) {
                return Optional.of(folder.resolve(FILE_NAME));
            }
        }
        return Optional.empty();
    }

    /** Whether a pattern matches an absolute path. One that matches the folder that the user named does not count. */
    boolean excludes(Path path, Path named) {
        return exclude.stream().anyMatch(pattern -> pattern.covers(path) && !pattern.covers(named));
    }

    Optional<RuleLevel> levelOf(String rule, Path checked) {
        RuleLevel level = null;
        for (RuleLevels table : rules) {
            if (table.levels().containsKey(rule) && table.covers(checked)) {
                level = table.levels().get(rule);
            }
        }
        return Optional.ofNullable(level);
    }
}
