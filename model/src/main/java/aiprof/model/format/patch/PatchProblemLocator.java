package aiprof.model.format.patch;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.Fix;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceRange;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Separates problems caused by a patch from existing ones, and finds the patch line behind each. */
public final class PatchProblemLocator {
    private final Resource patched;
    private final List<Patch> patches;

    /** The fields common to a reader's problem and a rule's finding. */
    public record Fault(
            SourceRange origin, String message, String profile, String field, List<RelatedLocation> related) {
        static Fault of(ReadProblem problem) {
            return new Fault(
                    problem.origin(), problem.description(), problem.profile(), problem.field(), problem.related());
        }
    }

    PatchProblemLocator(Resource patched, List<Patch> patches) {
        this.patched = patched;
        this.patches = patches;
    }

    public boolean isInPatch(SourceRange range) {
        return patches.stream().anyMatch(patch -> patch.file().equals(range.file()));
    }

    /** Whether a problem in the patched resource matches one of the same kind from before patching. */
    public boolean isSame(Fault before, Fault after) {
        boolean sameField =
                before.profile().equals(after.profile()) && before.field().equals(after.field());
        boolean sameWords = before.message().equals(after.message());
        if (touchingLine(after).isPresent()) {
            return sameField && sameWords;
        }
        return sameField
                || (after.origin().hasLine()
                        ? after.origin().equals(before.origin())
                        : sameWords && before.profile().equals(after.profile()));
    }

    /** The patch line that the problem points at, or else the one that made the nearest change. */
    public SourceRange lineBehind(Fault fault) {
        return touchingLine(fault).or(() -> nearestChange(fault)).orElse(firstLine());
    }

    SourceRange firstLine() {
        return patches.get(0).sourceRange();
    }

    ReadProblem onPatch(ReadProblem problem) {
        Fix fix = problem.fix();
        return problem.at(lineBehind(Fault.of(problem)))
                .with(fix != null && isInPatch(SourceRange.startOf(fix.file())) ? fix : null);
    }

    private Optional<SourceRange> touchingLine(Fault fault) {
        return Stream.concat(Stream.of(fault.origin()), fault.related().stream().map(RelatedLocation::origin))
                .filter(this::isInPatch)
                .findFirst();
    }

    private Optional<SourceRange> nearestChange(Fault fault) {
        return patched.instances().stream()
                .map(ResourceInstance::node)
                .filter(root -> root.profileLabel().equals(fault.profile()))
                .map(root -> root.walk()
                        .filter(node -> node.path().equals(fault.field()))
                        .findFirst()
                        .orElse(root))
                .flatMap(node -> Stream.iterate(node, Objects::nonNull, FieldNode::parent))
                .flatMap(FieldNode::walk)
                .map(FieldNode::sourceRange)
                .filter(this::isInPatch)
                .findFirst();
    }
}
