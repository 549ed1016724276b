package aiprof.cli.report.findings;

import aiprof.model.source.Sha256;
import aiprof.model.source.SourceRange;
import aiprof.validators.finding.FailureThreshold;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.FindingIdentity;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.policy.Project;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A report prepared for CI services, with paths relative to the repository root and a fingerprint for each finding.
 *
 * @param root the absolute path of the checkout
 */
public record CiFindings(ValidationReport report, FailureThreshold gate, Path root) {
    /** The rule id used in entries about something that was not checked. */
    static final String NOT_CHECKED = "not-checked";

    private static final String IN_ARCHIVE = "!/";

    /**
     * A location that a CI service can link to.
     *
     * @param path of a file on disk, with forward slashes
     * @param member the file within it, where it is an archive; else empty
     */
    record Spot(String path, String member, Optional<LineColumnRange> span) {}

    /** A finding, with a fingerprint that stays the same when lines move or messages are reworded. */
    record Item(Finding finding, Spot spot, String fingerprint) {
        /** The message and help, prefixed with the archive member or element if the location cannot show it. */
        String description() {
            String element = finding.origin().hasLine()
                    ? ""
                    : FindingIdentity.of(finding).element()
                            + (finding.value().isEmpty() ? "" : " = " + finding.value());
            String member =
                    spot.member().isEmpty() ? "" : finding.origin().toString().split(IN_ARCHIVE, 2)[1];
            String where = Stream.of(member, element)
                    .filter(part -> !part.isEmpty())
                    .map(part -> part + ": ")
                    .collect(Collectors.joining());
            return (where + finding.message() + " " + finding.help()).strip();
        }
    }

    /** The root is the checkout folder given by GitHub's or GitLab's environment, or else the current folder. */
    public static CiFindings of(ValidationReport report, FailureThreshold threshold, Map<String, String> environment) {
        String root = environment.getOrDefault("GITHUB_WORKSPACE", environment.getOrDefault("CI_PROJECT_DIR", ""));
        return new CiFindings(report, threshold, Project.absolute(Path.of(root)));
    }

    /** Whether something that was not checked fails the run. */
    public boolean failsOnGaps() {
        return report.notChecked().stream().anyMatch(gate::fails);
    }

    List<Item> items() {
        return items(report.findings().stream());
    }

    /** The findings, plus one for each thing not checked: an error if that fails the run, otherwise a note. */
    List<Item> itemsAndGaps() {

        Stream<Finding> gaps = report.notChecked().stream()
                .map(gap -> Finding.at(
                        gap.origin(),
                        NOT_CHECKED,
                        gate.fails(gap) ? Severity.ERROR : Severity.NOTE,
                        "Not checked: " + gap.reason(),
                        "",
                        ""));
        return items(Stream.concat(report.findings().stream(), gaps));
    }

    Spot spot(SourceRange range) {
        String[] parts = range.file().path().split(IN_ARCHIVE, 2);
        boolean archived = parts.length > 1 && !new File(parts[0] + "!").isDirectory();
        Path file = Project.absolute(Path.of(archived ? parts[0] : range.file().path()));
        String path = (file.startsWith(root) ? root.relativize(file) : file)
                .toString()
                .replace(File.separatorChar, '/');
        return new Spot(
                path,
                archived ? parts[1] : "",
                range.hasLine() && !archived ? Optional.of(LineColumnRange.of(range)) : Optional.empty());
    }

    private List<Item> items(Stream<Finding> findings) {
        Map<String, Integer> seen = new HashMap<>();
        List<Item> items = new ArrayList<>();
        for (Finding finding : findings.toList()) {
            Spot spot = spot(finding.origin());
            String key = String.join(
                    "\n",
                    finding.rule(),
                    spot.path(),
                    spot.member(),
                    FindingIdentity.of(finding).element());
            items.add(new Item(finding, spot, digest(key + "\n" + seen.merge(key, 1, Integer::sum))));
        }
        return items;
    }

    private static String digest(String text) {
        return HexFormat.of().formatHex(Sha256.of(text), 0, 16);
    }
}
