package aiprof.validators.rules.packages;

import aiprof.model.diff.Change;
import aiprof.model.diff.Comparison;
import aiprof.model.field.ScalarType;
import aiprof.model.field.Shape;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Resource;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import java.util.List;

/** An XML file that differs from the {@code .oni} beside it. */
public final class StaleBinary implements Rule {
    @Override
    public String id() {
        return "stale-binary";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        workspace.compiled().forEach((source, binary) -> {
            if (compiles(source.resource()) && compiles(binary.resource())) {
                List<Change> changes = Comparison.of(binary.resource(), source.resource()).stream()
                        .filter(change -> !isComputed(change, source.resource()))
                        .toList();
                if (!changes.isEmpty()) {
                    String name = binary.input()
                            .path()
                            .substring(binary.input().folder().length());
                    reporter.warning(
                                    Changes.first(changes, source),
                                    "The game gets %s, which was not compiled from this file as it is now. It lacks %s.",
                                    name,
                                    Changes.list(changes))
                            .help("Compile it again with 'aiprof pack', or with OniSplit -create.");
                }
            }
        });
    }

    private static boolean compiles(Resource resource) {
        return resource.status() == Resource.Status.READ
                && resource.problems().stream()
                        .noneMatch(problem -> problem.kind().breaksImport());
    }

    /**
     * Whether a difference is a value that OniSplit computes when an animation's or particle's XML omits it, such as
     * the frames of an imported animation.
     */
    private static boolean isComputed(Change change, Resource source) {
        Node parent = change.node().parent();
        boolean optionalFields = source.instances().stream()
                .anyMatch(instance -> instance.kind() == Kind.TRAM || instance.kind() == Kind.PAR3);
        return optionalFields
                && ((change instanceof Change.Removed
                                && parent != null
                                && parent.field().shape() == Shape.GROUP)
                        || change.node().field().type() == ScalarType.OPAQUE);
    }
}
