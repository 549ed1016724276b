package aiprof.validators.facts;

import aiprof.model.resource.Instance;
import aiprof.model.tree.Node;
import aiprof.model.value.Value;
import aiprof.model.workspace.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the base game's own copy of a value in the mod. */
public final class Originals {
    private final Workspace workspace;
    private final Map<Node, Optional<Node>> copies = new HashMap<>();

    public Originals(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The base game's value for the same field, if there is one and the mod changed it. */
    public Optional<String> ifEdited(Value value) {
        return copyOf(value.node())
                .filter(copy -> copy.value() != null)
                .map(Node::text)
                .filter(text -> !text.equals(value.toString()));
    }

    private Optional<Node> copyOf(Node node) {
        Node parent = node.parent();
        if (parent == null) {
            return copies.computeIfAbsent(node, this::copyOfRoot);
        }
        return copyOf(parent).flatMap(above -> {
            List<Node> candidates = above.children();
            return Stream.concat(candidates.stream().skip(node.index()).limit(1), candidates.stream())
                    .filter(candidate ->
                            candidate.field() == node.field() && candidate.key().equals(node.key()))
                    .findFirst();
        });
    }

    private Optional<Node> copyOfRoot(Node root) {
        return workspace.entryOf(() -> root).flatMap(workspace::baseCopyOf).stream()
                .flatMap(entry -> workspace.open(entry).instances().stream())
                .map(Instance::node)
                .filter(copy ->
                        copy.field() == root.field() && copy.profileLabel().equals(root.profileLabel()))
                .findFirst();
    }
}
