package aiprof.model.workspace;

import aiprof.model.input.FileType;
import aiprof.model.input.ModPackage;
import aiprof.model.input.Platform;
import aiprof.model.patch.Allowance;
import aiprof.model.patch.Patch;
import aiprof.model.patch.Patcher;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Resource;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.xml.XmlDocument;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Applies each patch to its targets, in the order of the packages' numbers. */
final class Patching {
    private static final Comparator<Entry> ORDER = Comparator.comparingInt(
            (Entry entry) -> entry.placement().pack().map(ModPackage::number).orElse(Integer.MAX_VALUE));

    private final Targets targets;
    private final Remarks remarks;
    private final Allowance allowance = new Allowance();

    /** The directives in one file that share a target name. */
    private record Step(Entry entry, String pattern, Patch patch) {}

    private record Job(Entry target, List<Step> steps) {}

    Patching(Targets targets, Remarks remarks) {
        this.targets = targets;
        this.remarks = remarks;
    }

    /** The game's entries, with the patches of any packages among them applied. */
    static List<Entry> ofGame(List<Entry> base) {
        List<Entry> patches =
                base.stream().filter(entry -> entry.type() == FileType.PATCH).toList();
        if (patches.isEmpty()) {
            return base;
        }
        Layers layers = new Layers(List.of(), base);
        Targets targets = new Targets(List.of(), layers.inForce(base), false, layers.packages);
        List<Entry> withoutPatches =
                base.stream().filter(entry -> entry.type() != FileType.PATCH).toList();
        return Patched.laidOver(withoutPatches, new Patching(targets, new Remarks()).apply(patches));
    }

    List<Patched> apply(List<Entry> patches) {
        List<Step> steps = patches.stream().sorted(ORDER).flatMap(this::read).toList();
        Map<Job, Platform> jobs = new LinkedHashMap<>();
        for (Platform platform : List.of(Platform.WINDOWS, Platform.MAC)) {
            Map<Entry, List<Step>> byTarget = new LinkedHashMap<>();
            for (Step step : steps) {
                if (step.entry.placement().platform().meets(platform)) {
                    targets.of(step.pattern, step.entry, platform)
                            .forEach(target -> byTarget.computeIfAbsent(target, unused -> new ArrayList<>())
                                    .add(step));
                }
            }
            byTarget.forEach((target, own) -> withoutCopies(own)
                    .forEach(some -> jobs.merge(new Job(target, some), platform, (first, second) -> Platform.COMMON)));
        }
        Set<Step> placed =
                jobs.keySet().stream().flatMap(job -> job.steps.stream()).collect(Collectors.toSet());
        steps.stream().filter(step -> !placed.contains(step)).forEach(this::checkWithoutTarget);
        List<Patched> patched = new ArrayList<>();
        jobs.forEach((job, platform) -> run(job, platform).ifPresent(patched::add));
        return patched;
    }

    /** The installer takes the target from the file's name. A patch that is run by hand names it in its directives. */
    private Stream<Step> read(Entry entry) {
        if (entry.resource().status() == Resource.Status.UNREADABLE) {
            return Stream.of();
        }
        Patch patch = Patch.read(entry.resource().file());
        patch.problems().forEach(remarks::add);
        if (Resource.hasTag(entry.name()) || entry.placement().pack().isPresent()) {
            return Stream.of(new Step(entry, entry.name(), patch));
        }
        return patch.byFiles().entrySet().stream()
                .map(part -> new Step(
                        entry,
                        part.getKey().isEmpty() ? entry.name() : part.getKey().replaceAll("(?i)^.*[/\\\\]|\\.xml$", ""),
                        part.getValue()));
    }

    /** Copies of one package's patch, such as a zip's and its unpacked folder's, are never installed together. */
    private static List<List<Step>> withoutCopies(List<Step> steps) {
        Collection<List<Step>> copies = steps.stream()
                .collect(Collectors.groupingBy(
                        step -> List.of(step.entry.placement(), step.entry.name(), step.pattern),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
        return IntStream.range(0, copies.stream().mapToInt(List::size).max().orElse(0))
                .mapToObj(copy -> copies.stream()
                        .map(same -> same.get(Math.min(copy, same.size() - 1)))
                        .toList())
                .toList();
    }

    private Optional<Patched> run(Job job, Platform platform) {
        Entry target = job.target;
        if (Kind.ofResource(target.name()).isEmpty()) {
            return Optional.empty();
        }
        XmlDocument document = target.document();
        if (document.roots().isEmpty()) {
            String cause = target.type() == FileType.OTHER
                    ? "An index made with --values has it."
                    : "It cannot be read, or a script changes it.";
            job.steps.forEach(step -> checkAlone(
                    step,
                    "The content of " + target.name() + " is not known, so this patch was not applied. " + cause));
            return Optional.empty();
        }
        Patcher.Target ofGame = target.type() == FileType.OTHER ? Patcher.Target.INDEXED : Patcher.Target.GAME;
        Patcher.Result result = Patcher.apply(
                target.resource(),
                document,
                target.isBase() ? ofGame : Patcher.Target.OWN,
                job.steps.stream().map(Step::patch).toList(),
                allowance);
        result.problems().forEach(remarks::add);
        result.notChecked().forEach(entry -> remarks.notChecked(entry.origin(), entry.reason()));
        Entry last = job.steps.get(job.steps.size() - 1).entry;
        Entry owner = target.isBase() ? last : target;
        return Optional.of(new Patched(
                target,
                Entry.patched(
                        owner.input(),
                        last.isBase(),
                        owner.placement().atLevel(target.level()).on(platform),
                        result),
                result.blame()));
    }

    private void checkWithoutTarget(Step step) {
        boolean modelled = kindOf(step).isPresent();
        if (!modelled
                && Resource.hasTag(step.pattern)
                && targets.nearest(step.pattern).flatMap(Kind::ofResource).isEmpty()) {
            return;
        }
        if (targets.areKnownFor(step.entry)) {
            String level = step.entry.level() < 0 ? "" : " in level " + step.entry.level();
            remarks.add(Problem.of(
                    ProblemKind.PATCH_WITHOUT_TARGET,
                    step.patch.origin(),
                    "There is no " + step.pattern + level + ", so this patch changes nothing.",
                    targets.advice(step.pattern)));
            checkAgainstTable(step);
        } else {
            checkAlone(
                    step,
                    step.pattern
                            + " was not supplied, so this patch was not applied. Give --base to check what it does.");
        }
    }

    private void checkAlone(Step step, String reason) {
        remarks.notChecked(step.patch.origin(), reason);
        checkAgainstTable(step);
    }

    private void checkAgainstTable(Step step) {
        kindOf(step).ifPresent(kind -> step.patch.checkAgainst(kind, allowance).forEach(remarks::add));
    }

    private static Optional<Kind> kindOf(Step step) {
        return Kind.ofResource(step.pattern)
                .or(() -> Stream.of(Kind.CMBT, Kind.MELE, Kind.CHAR)
                        .filter(kind -> Targets.matches(step.pattern, kind.collectionName()))
                        .findFirst());
    }
}
