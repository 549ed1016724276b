package aiprof.model.resource;

import aiprof.model.bind.Binder;
import aiprof.model.bind.Profile;
import aiprof.model.profile.Kind;
import aiprof.model.tree.Node;
import org.jspecify.annotations.Nullable;

/** One instance, or one object of a collection. It is bound to its profile class when something first asks for that. */
public final class Instance {
    private final Kind kind;
    private final String id;
    private final Node node;
    private @Nullable Profile profile;

    public Instance(Kind kind, String id, Node node) {
        this.kind = kind;
        this.id = id;
        this.node = node;
    }

    public Kind kind() {
        return kind;
    }

    /** An instance's {@code id} or an object's {@code Id}; empty where it has none. */
    public String id() {
        return id;
    }

    public Node node() {
        return node;
    }

    public synchronized Profile profile() {
        if (profile == null) {
            profile = Binder.bind(node, kind.model());
        }
        return profile;
    }
}
