package aiprof.model.profile;

import aiprof.model.field.FieldNode;
import aiprof.model.field.JaxbBinder;
import aiprof.model.field.Profile;
import aiprof.model.field.ScalarType;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One instance, or one object of a collection. It is bound to its profile class on first use. */
public final class ResourceInstance {
    private static final Pattern OTHER_FILE = Pattern.compile("(?i)\\.(xml|dae|obj|tga)\\s*$");

    private final ProfileKind kind;
    private final String id;
    private final FieldNode node;
    private @Nullable Profile profile;
    private @Nullable List<FieldNode> linksToFiles;

    public ResourceInstance(ProfileKind kind, String id, FieldNode node) {
        this.kind = kind;
        this.id = id;
        this.node = node;
    }

    public ProfileKind kind() {
        return kind;
    }

    /** An instance's {@code id} or an object's {@code Id}; empty where it has none. */
    public String id() {
        return id;
    }

    public FieldNode node() {
        return node;
    }

    /** The links that are written as the path of a file, which OniSplit compiles along with this one. */
    public synchronized List<FieldNode> linksToFiles() {
        if (linksToFiles == null) {
            List<FieldNode> links = new ArrayList<>();
            addLinksToFiles(node, links);
            linksToFiles = List.copyOf(links);
        }
        return linksToFiles;
    }

    private static void addLinksToFiles(FieldNode node, List<FieldNode> links) {
        if (node.field().type() == ScalarType.LINK
                && node.isPresent()
                && !node.text().isEmpty()) {
            String written = node.sourceRange().text();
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
            profile = JaxbBinder.bind(node, kind.model());
        }
        return profile;
    }
}
