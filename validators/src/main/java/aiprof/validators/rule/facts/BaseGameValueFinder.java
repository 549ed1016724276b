package aiprof.validators.rule.facts;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldValue;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the base game's own copy of a value in the mod. */
public final class BaseGameValueFinder {
    private final Workspace workspace;
    private final Map<WorkspaceEntry, Map<List<Object>, FieldNode>> originalsByFile = new HashMap<>();

    public BaseGameValueFinder(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The base game's value for the same field, if there is one and the mod changed it. */
    public Optional<String> ifEdited(FieldValue value) {
        return copyOf(value.node())
                .filter(copy -> copy.value() != null)
                .map(FieldNode::text)
                .filter(text -> !text.equals(value.toString()));
    }

    private Optional<FieldNode> copyOf(FieldNode node) {
        FieldNode parent = node.parent();
        if (parent == null) {
            return workspace
                    .entryOf(() -> node)
                    .map(entry -> originalsByFile
                            .computeIfAbsent(entry, this::originalsOf)
                            .get(identityOf(node)));
        }
        return copyOf(parent).flatMap(above -> {
            List<FieldNode> candidates = above.children();
            if (above.field().shape() == ElementContentKind.GROUP) {
                return Optional.of(candidates.get(node.index()));
            }
            return Stream.concat(candidates.stream().skip(node.index()).limit(1), candidates.stream())
                    .filter(candidate ->
                            candidate.field() == node.field() && candidate.key().equals(node.key()))
                    .findFirst();
        });
    }

    private Map<List<Object>, FieldNode> originalsOf(WorkspaceEntry file) {
        return workspace.baseCopyOf(file).stream()
                .flatMap(entry -> workspace.open(entry).instances().stream())
                .map(ResourceInstance::node)
                .collect(Collectors.toMap(BaseGameValueFinder::identityOf, root -> root, (first, later) -> first));
    }

    private static List<Object> identityOf(FieldNode root) {
        return List.of(root.field().tag(), root.profileLabel());
    }
}
