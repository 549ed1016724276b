package aiprof.validators.fix;

import aiprof.model.profile.Resource;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.Fix;
import aiprof.model.source.SourceFile;
import aiprof.model.source.TextEdit;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.policy.Project;
import aiprof.validators.runner.ValidationSession;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Applies a session's fixes until none is left, checking again after each pass. A fix is dropped if it would add errors
 * to any file, or restore an earlier text. Nothing is written: the new texts stay in the session as unsaved edits.
 */
public final class Fixer {
    private static final int MOST_PASSES = 100;

    private final ValidationSession session;
    private final boolean unsafe;
    private final Function<ValidationReport, Stream<Fix>> offers;
    private final Set<Version> seen = new HashSet<>();
    private final Map<Path, Boolean> lossless = new TreeMap<>();
    private Map<Path, FileRewrite> rewrites = new TreeMap<>();

    private record Version(Path location, String text) {}

    private record Candidate(Path location, Fix fix) {}

    public Fixer(ValidationSession session, boolean unsafe) {
        this(
                session,
                unsafe,
                report -> report.findings().stream().flatMap(finding -> Stream.ofNullable(finding.fix())));
    }

    /** With fixes from another source than the findings, such as the faulty ones that no rule should offer. */
    Fixer(ValidationSession session, boolean unsafe, Function<ValidationReport, Stream<Fix>> offers) {
        this.session = session;
        this.unsafe = unsafe;
        this.offers = offers;
    }

    public List<FileRewrite> run() {
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            ValidationReport report = session.check();
            List<Candidate> safe = candidates(report, true);
            List<Candidate> risky = unsafe ? candidates(report, false) : List.of();
            Map<String, Long> faults = readingFaults();
            boolean progress = applySome(safe, () -> isNoWorse(readingFaults(), faults))
                    || applySome(
                            risky,
                            () -> isNoWorse(readingFaults(), faults)
                                    && isNoWorse(errors(session.check()), errors(report)));
            if (!progress) {
                break;
            }
        }
        show(rewrites);
        return List.copyOf(rewrites.values());
    }

    /** Fixable files that were skipped because re-encoding their text would not give the same bytes. */
    public List<Path> undecodable() {
        return lossless.entrySet().stream()
                .filter(entry -> !entry.getValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    private List<Candidate> candidates(ValidationReport report, boolean safe) {
        return offers.apply(report)
                .filter(fix -> fix.safe() == safe)
                .flatMap(fix -> session
                        .workspace()
                        .locationOf(fix.file())
                        .map(location -> new Candidate(Project.absolute(location), fix))
                        .stream())
                .filter(candidate -> lossless.computeIfAbsent(
                        candidate.location(),
                        location -> AtomicFile.holds(location, candidate.fix().file())))
                .toList();
    }

    /** Applies all the fixes if that is harmless; otherwise bisects them and applies the first harmless part. */
    private boolean applySome(List<Candidate> candidates, BooleanSupplier isHarmless) {
        if (candidates.isEmpty()) {
            return false;
        }
        Map<Path, List<Fix>> byFile = candidates.stream()
                .collect(Collectors.groupingBy(
                        Candidate::location, Collectors.mapping(Candidate::fix, Collectors.toList())));
        List<FileRewrite> changes = byFile.entrySet().stream()
                .map(file -> rewrite(file.getKey(), file.getValue()))
                .toList();
        if (changes.stream().allMatch(this::isWritableAndNew)) {
            Map<Path, FileRewrite> trial = new TreeMap<>(rewrites);
            changes.forEach(change -> trial.put(change.location(), change));
            show(trial);
            if (isHarmless.getAsBoolean()) {
                rewrites = trial;
                return true;
            }
        }
        int half = candidates.size() / 2;
        return half > 0
                && (applySome(candidates.subList(0, half), isHarmless)
                        || applySome(candidates.subList(half, candidates.size()), isHarmless));
    }

    private FileRewrite rewrite(Path location, List<Fix> fixes) {
        SourceFile current = fixes.get(0).file();
        seen.add(new Version(location, current.text()));
        List<Fix> taken = FixSelector.compatible(fixes);
        String text = TextEdit.apply(
                current.text(),
                taken.stream().flatMap(fix -> fix.edits().stream()).toList());
        FileRewrite earlier = rewrites.getOrDefault(location, new FileRewrite(location, current, current.text(), 0));
        return new FileRewrite(location, earlier.original(), text, earlier.fixes() + taken.size());
    }

    private boolean isWritableAndNew(FileRewrite change) {
        return !seen.contains(new Version(change.location(), change.text()))
                && change.original().charset().newEncoder().canEncode(change.text());
    }

    private void show(Map<Path, FileRewrite> texts) {
        session.update(
                texts.values().stream().collect(Collectors.toMap(FileRewrite::location, FileRewrite::text)), Set.of());
    }

    /**
     * Counts the read errors in each file. An unreadable file gets the maximum, since it may hide any number of errors.
     */
    private Map<String, Long> readingFaults() {
        Map<String, Long> faults = new HashMap<>();
        for (Resource file : session.workspace().files()) {
            long errors = file.problems().stream()
                    .filter(problem -> Finding.of(problem, "").severity() == Severity.ERROR)
                    .count();
            faults.merge(
                    file.file().path(),
                    file.status() == Resource.Status.UNREADABLE ? Integer.MAX_VALUE : errors,
                    Long::sum);
        }
        return faults;
    }

    private static Map<String, Long> errors(ValidationReport report) {
        return report.findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .collect(
                        Collectors.groupingBy(finding -> finding.origin().file().path(), Collectors.counting()));
    }

    private static boolean isNoWorse(Map<String, Long> after, Map<String, Long> before) {
        return after.entrySet().stream().allMatch(file -> file.getValue() <= before.getOrDefault(file.getKey(), 0L));
    }
}
