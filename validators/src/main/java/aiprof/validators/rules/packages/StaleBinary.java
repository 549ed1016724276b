package aiprof.validators.rules.packages;

import aiprof.model.authoring.diff.FieldChange;
import aiprof.model.authoring.diff.FieldTreeDiffer;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.List;

/** An XML file that differs from the {@code .oni} that was compiled from it. */
public final class StaleBinary implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        workspace.compiled().forEach((source, binary) -> {
            if (compiles(source.resource()) && compiles(binary.resource())) {
                List<FieldChange> changes = FieldTreeDiffer.of(binary.resource(), source.resource()).stream()
                        .filter(change ->
                                !isComputed(change, source.resource()) && !FieldTreeDiffer.isHiddenByExport(change))
                        .toList();
                if (!changes.isEmpty()) {
                    String path = binary.input().path();
                    String name = binary.input().folder().equals(source.input().folder())
                            ? path.substring(binary.input().folder().length())
                            : path;
                    collector
                            .warning(
                                    ChangeDescriber.first(changes, source),
                                    "The game gets %s, which was not compiled from this file as it is now. It lacks %s.",
                                    name,
                                    ChangeDescriber.list(changes))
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
     * Whether a difference is a value that OniSplit computes when an animation's XML omits it, such as
     * the frames of an imported animation.
     */
    private static boolean isComputed(FieldChange change, Resource source) {
        FieldNode parent = change.node().parent();
        boolean optionalFields = source.instances().stream().anyMatch(instance -> instance.kind() == ProfileKind.TRAM);
        return optionalFields
                && ((change instanceof FieldChange.Removed
                                && parent != null
                                && parent.field().shape() == ElementContentKind.GROUP)
                        || change.node().field().type() == ScalarType.OPAQUE);
    }
}
