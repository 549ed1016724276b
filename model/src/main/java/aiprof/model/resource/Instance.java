package aiprof.model.resource;

import aiprof.model.bind.Binder;
import aiprof.model.bind.Profile;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.Kind;
import aiprof.model.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One instance, or one object of a collection. It is bound to its profile class on first use. */
public final class Instance {
    private static final Pattern OTHER_FILE = Pattern.compile("(?i)\\.(xml|dae|obj|tga)\\s*$");

    private final Kind kind;
    private final String id;
    private final Node node;
    private @Nullable Profile profile;
    private @Nullable List<Node> linksToFiles;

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

    /** The links that are written as the path of a file, which OniSplit compiles along with this one. */
    public synchronized List<Node> linksToFiles() {
        if (linksToFiles == null) {
            List<Node> links = new ArrayList<>();
            addLinksToFiles(node, links);
            linksToFiles = List.copyOf(links);
        }
        return linksToFiles;
    }

    private static void addLinksToFiles(Node node, List<Node> links) {
        if (node.field().type() == ScalarType.LINK
                && node.isPresent()
                && !node.text().isEmpty()) {
            String written = node.origin().text();
            if (written.indexOf('.') >= 0 && OTHER_FILE.matcher(written).find()) {
                links.add(node);
            }
        }
        for (int i = 0; i < node.children().size(); i++) {
            addLinksToFiles(node.children().get(i), links);
        }
    }

    public synchronized Profile profile() {
        if (profile == null) {
            profile = Binder.bind(node, kind.model());
        }
        return profile;
    }
}
