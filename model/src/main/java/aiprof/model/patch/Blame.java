package aiprof.model.patch;

import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.source.Fix;
import aiprof.model.source.Label;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.tree.Node;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Separates problems caused by a patch from existing ones, and finds the patch line behind each. */
public final class Blame {
    private final Resource patched;
    private final List<Patch> patches;

    /** The fields common to a reader's problem and a rule's finding. */
    public record Fault(Origin origin, String message, String profile, String field, List<Label> related) {
        static Fault of(Problem problem) {
            return new Fault(
                    problem.origin(), problem.message(), problem.profile(), problem.field(), problem.related());
        }
    }

    Blame(Resource patched, List<Patch> patches) {
        this.patched = patched;
        this.patches = patches;
    }

    public boolean isInPatch(Origin origin) {
        return patches.stream().anyMatch(patch -> patch.file().equals(origin.file()));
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
    public Origin lineBehind(Fault fault) {
        return touchingLine(fault).or(() -> nearestChange(fault)).orElse(firstLine());
    }

    Origin firstLine() {
        return patches.get(0).origin();
    }

    Problem onPatch(Problem problem) {
        Fix fix = problem.fix();
        return new Problem(
                problem.kind(),
                lineBehind(Fault.of(problem)),
                problem.message(),
                problem.help(),
                problem.profile(),
                problem.field(),
                problem.related(),
                fix != null && isInPatch(Origin.startOf(fix.file())) ? fix : null);
    }

    private Optional<Origin> touchingLine(Fault fault) {
        return Stream.concat(Stream.of(fault.origin()), fault.related().stream().map(Label::origin))
                .filter(this::isInPatch)
                .findFirst();
    }

    private Optional<Origin> nearestChange(Fault fault) {
        return patched.instances().stream()
                .map(Instance::node)
                .filter(root -> root.profileLabel().equals(fault.profile()))
                .map(root -> root.walk()
                        .filter(node -> node.path().equals(fault.field()))
                        .findFirst()
                        .orElse(root))
                .flatMap(node -> Stream.iterate(node, Objects::nonNull, Node::parent))
                .flatMap(Node::walk)
                .map(Node::origin)
                .filter(this::isInPatch)
                .findFirst();
    }
}
