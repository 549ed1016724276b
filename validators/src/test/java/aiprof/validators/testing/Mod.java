package aiprof.validators.testing;

import aiprof.model.testing.TestData;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.policy.Baseline;
import aiprof.validators.policy.Project;
import aiprof.validators.policy.RuleSelection;
import aiprof.validators.runner.ProjectValidator;
import aiprof.validators.runner.ValidationSession;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;

/** A mod in a temporary folder, which is checked as {@code validate} checks it. */
public record Mod(Path folder) {
    public static final String GUARD = "ONCCdock_guard.xml";
    public static final String SIGHT = "peripheral-beyond-central";

    public static String sample(String name) {
        return TestData.read(TestData.level0(name));
    }

    /** Gives the first element with a tag another value. */
    public static String with(String xml, String tag, Object value) {
        return xml.replaceFirst("<" + tag + ">[^<]*<", Matcher.quoteReplacement("<" + tag + ">" + value + "<"));
    }

    /** A class that breaks {@link #SIGHT}. */
    public static String farSighted() {
        return with(sample(GUARD), "PeripheralDistance", 900);
    }

    /** One rule's findings, each as its severity and the name of its file. */
    public static List<String> found(ValidationReport report, String rule) {
        return report.findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .map(finding -> finding.severity().label() + " "
                        + Path.of(finding.origin().file().path()).getFileName())
                .toList();
    }

    public Path write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path configure(String toml) {
        return write("aiprof.toml", toml);
    }

    public Project project(Path... base) {
        return Project.of(List.of(folder), List.of(base), Map.of()).withNestedMods();
    }

    public ValidationSession session(Path... base) {
        return ValidationSession.of(project(base), path -> false);
    }

    public ValidationReport check(Path... base) {
        return project(base).byBaseGame().stream()
                .map(part -> ValidationSession.of(part, path -> false).check())
                .reduce(ValidationReport::plus)
                .orElseThrow();
    }

    /** The check with {@code --select} and {@code --ignore}, and no baseline. */
    public ValidationReport check(List<String> selected, List<String> ignored) {
        return sessionWithoutBaseline(new RuleSelection(project(), selected, ignored))
                .check();
    }

    public List<String> found(String rule, Path... base) {
        return found(check(base), rule);
    }

    public boolean passes(Path... base) {
        return project(base).failureThreshold(Optional.empty(), false).passes(check(base));
    }

    /** Writes the baselines that the settings name. */
    public void accept(String... ignored) {
        RuleSelection selection = new RuleSelection(project(), List.of(), List.of(ignored));
        sessionWithoutBaseline(selection).accept(project(), Optional.empty(), selection::allows);
    }

    private ValidationSession sessionWithoutBaseline(RuleSelection selection) {
        return new ValidationSession(
                project().loader(path -> false), new ProjectValidator(selection, false), Baseline.EMPTY);
    }
}
