package aiprof.validators.rule.facts;

import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldValue;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the base game's own copy of a value in the mod. */
public final class BaseGameValues {
    private final Workspace workspace;
    private final Map<FieldNode, Optional<FieldNode>> copies = new HashMap<>();

    public BaseGameValues(Workspace workspace) {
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
            return copies.computeIfAbsent(node, this::copyOfRoot);
        }
        return copyOf(parent).flatMap(above -> {
            List<FieldNode> candidates = above.children();
            return Stream.concat(candidates.stream().skip(node.index()).limit(1), candidates.stream())
                    .filter(candidate ->
                            candidate.field() == node.field() && candidate.key().equals(node.key()))
                    .findFirst();
        });
    }

    private Optional<FieldNode> copyOfRoot(FieldNode root) {
        return workspace.entryOf(() -> root).flatMap(workspace::baseCopyOf).stream()
                .flatMap(entry -> workspace.open(entry).instances().stream())
                .map(ResourceInstance::node)
                .filter(copy ->
                        copy.field() == root.field() && copy.profileLabel().equals(root.profileLabel()))
                .findFirst();
    }
}
