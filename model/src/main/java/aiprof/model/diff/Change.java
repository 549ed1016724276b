package aiprof.model.diff;

import aiprof.model.profile.Kind;
import aiprof.model.tree.Node;
import org.jspecify.annotations.Nullable;

/** One semantic difference between two versions. */
public sealed interface Change {
    /** The new node, or the old one of a removal. */
    Node node();

    /** The profile and the field, such as {@code MELE DOCK_Guard: Attacks/Technique[Jab]/Weight}. */
    default String address() {
        String profile = profile();
        return profile.isEmpty() || node().path().isEmpty() ? profile + node().path() : profile + ": " + node().path();
    }

    /** The object or unnamed instance that changed; empty for the resource's main instance. */
    default String profile() {
        Node root = node().root();
        return Kind.tagged(root.field().tag())
                .filter(Kind::isPart)
                .map(Kind::name)
                .orElse(root.profileLabel());
    }

    /** A changed value, or changed rows of a series. */
    record Changed(Node before, Node node) implements Change {}

    /**
     * An added profile, list item or optional field.
     *
     * @param into the old list or group that gains it; null for a whole profile
     */
    record Added(@Nullable Node into, Node node) implements Change {}

    record Removed(Node node) implements Change {}
}
