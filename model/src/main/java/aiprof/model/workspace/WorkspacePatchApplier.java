package aiprof.model.workspace;

import aiprof.model.format.patch.Patch;
import aiprof.model.format.patch.PatchBudget;
import aiprof.model.format.patch.Patcher;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.ModPackage;
import aiprof.model.workspace.input.Platform;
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
final class WorkspacePatchApplier {
    private static final Comparator<WorkspaceEntry> ORDER = Comparator.comparingInt((WorkspaceEntry entry) ->
            entry.installLocation().pack().map(ModPackage::number).orElse(Integer.MAX_VALUE));

    private final PatchTargetFinder targets;
    private final LayeringProblems problems;
    private final PatchBudget budget = new PatchBudget();

    /** The directives in one file that share a target name. */
    private record Step(WorkspaceEntry entry, String pattern, Patch patch) {}

    private record Job(WorkspaceEntry target, List<Step> steps) {}

    WorkspacePatchApplier(PatchTargetFinder targets, LayeringProblems problems) {
        this.targets = targets;
        this.problems = problems;
    }

    /** The game's entries, with the patches of any packages among them applied. */
    static List<WorkspaceEntry> ofGame(List<WorkspaceEntry> base) {
        List<WorkspaceEntry> patches =
                base.stream().filter(entry -> entry.type() == FileType.PATCH).toList();
        if (patches.isEmpty()) {
            return base;
        }
        ModLayerResolver layers = new ModLayerResolver(List.of(), base);
        PatchTargetFinder targets = new PatchTargetFinder(List.of(), layers.inForce(base), false, layers.packages);
        List<WorkspaceEntry> withoutPatches =
                base.stream().filter(entry -> entry.type() != FileType.PATCH).toList();
        return PatchedResource.laidOver(
                withoutPatches, new WorkspacePatchApplier(targets, new LayeringProblems()).apply(patches));
    }

    List<PatchedResource> apply(List<WorkspaceEntry> patches) {
        List<Step> steps = patches.stream().sorted(ORDER).flatMap(this::read).toList();
        Map<Job, Platform> jobs = new LinkedHashMap<>();
        for (Platform platform : List.of(Platform.WINDOWS, Platform.MAC)) {
            Map<WorkspaceEntry, List<Step>> byTarget = new LinkedHashMap<>();
            for (Step step : steps) {
                if (step.entry.installLocation().platform().meets(platform)) {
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
        List<PatchedResource> patched = new ArrayList<>();
        jobs.forEach((job, platform) -> run(job, platform).ifPresent(patched::add));
        return patched;
    }

    /** The installer takes the target from the file's name. A patch that is run by hand names it in its directives. */
    private Stream<Step> read(WorkspaceEntry entry) {
        if (entry.resource().status() == Resource.Status.UNREADABLE) {
            return Stream.of();
        }
        Patch patch = Patch.read(entry.resource().file());
        patch.problems().forEach(problems::add);
        if (Resource.hasTag(entry.name()) || entry.installLocation().pack().isPresent()) {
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
                        step -> List.of(step.entry.installLocation(), step.entry.name(), step.pattern),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
        return IntStream.range(0, copies.stream().mapToInt(List::size).max().orElse(0))
                .mapToObj(copy -> copies.stream()
                        .map(same -> same.get(Math.min(copy, same.size() - 1)))
                        .toList())
                .toList();
    }

    private Optional<PatchedResource> run(Job job, Platform platform) {
        WorkspaceEntry target = job.target;
        if (ProfileKind.ofResource(target.name())
                .filter(ProfileKind::isPatchable)
                .isEmpty()) {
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
                budget);
        result.problems().forEach(problems::add);
        result.notChecked().forEach(entry -> problems.notChecked(entry.origin(), entry.reason()));
        WorkspaceEntry last = job.steps.get(job.steps.size() - 1).entry;
        WorkspaceEntry owner = target.isBase() ? last : target;
        boolean everyLevel = target.isBase() && target.level() > 0 && last.level() <= 0 && !target.isList();
        return Optional.of(new PatchedResource(
                target,
                WorkspaceEntry.patched(
                        owner.input(),
                        last.isBase(),
                        owner.installLocation()
                                .atLevel(everyLevel ? 0 : target.level())
                                .on(platform),
                        result),
                result.blame()));
    }

    private void checkWithoutTarget(Step step) {
        boolean modelled = kindOf(step).isPresent();
        if (!modelled
                && Resource.hasTag(step.pattern)
                && targets.nearest(step.pattern)
                        .flatMap(ProfileKind::ofResource)
                        .filter(ProfileKind::isPatchable)
                        .isEmpty()) {
            return;
        }
        if (targets.areKnownFor(step.entry)) {
            String level = step.entry.level() < 0 ? "" : " in level " + step.entry.level();
            problems.add(ReadProblem.of(
                    ReadProblemKind.PATCH_WITHOUT_TARGET,
                    step.patch.sourceRange(),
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
        problems.notChecked(step.patch.sourceRange(), reason);
        checkAgainstTable(step);
    }

    private void checkAgainstTable(Step step) {
        kindOf(step).ifPresent(kind -> step.patch.checkAgainst(kind, budget).forEach(problems::add));
    }

    private static Optional<ProfileKind> kindOf(Step step) {
        return ProfileKind.ofResource(step.pattern)
                .filter(ProfileKind::isPatchable)
                .or(() -> ProfileKind.where(ProfileKind::isObject).stream()
                        .filter(kind -> PatchTargetFinder.matches(step.pattern, kind.collectionName()))
                        .findFirst());
    }
}
