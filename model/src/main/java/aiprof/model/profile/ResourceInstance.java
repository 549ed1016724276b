package aiprof.model.profile;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.JaxbBinder;
import aiprof.model.field.Located;
import aiprof.model.field.Profile;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.level.CharacterSetupList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One instance, or one object of a collection. It is bound to its profile class on first use. */
public final class ResourceInstance {
    private static final Pattern OTHER_FILE = Pattern.compile("(?i)\\.(xml|dae|obj|tga)\\s*$");

    private final ProfileKind kind;
    private final String id;
    private final FieldNode node;
    private @Nullable Profile profile;
    private @Nullable List<Reference> references;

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

    /** An object's {@code Name}; empty if it has none. */
    public String name() {
        return nameField().map(FieldNode::text).orElse("");
    }

    /** What an object is known by: its name, or else its id or class. */
    public String label() {
        return node.findChild(Field.OBJECT_BODY).map(FieldNode::objectName).orElse("");
    }

    public Optional<FieldNode> nameField() {
        return bodyField("Name");
    }

    /** The field by whose number others refer to an object. */
    public Optional<FieldNode> idField() {
        return bodyField(kind.idField());
    }

    /** The number by which others refer to it; empty if it has none, or none that could be read. */
    public OptionalInt number() {
        return idField().map(FieldNode::value).orElse(null) instanceof Long stored
                ? OptionalInt.of(
                        kind == ProfileKind.CMBT ? stored.intValue() & CombatProfile.ID_BITS : stored.intValue())
                : OptionalInt.empty();
    }

    /** The targets that lead to it: its resource's name, an object's number and name, and the characters that an AISA sets up. */
    public List<Reference.Target> targets() {
        if (!kind.isObject()) {
            String resource = kind.resourceName(node.resource());
            List<Reference.Target> targets = new ArrayList<>();
            targets.add(Reference.Target.resource(
                    kind, resource.substring(kind.prefix().length())));
            if (kind == ProfileKind.AISA) {
                ((CharacterSetupList) profile()).characters().forEach(setup -> {
                    setup.name().given().ifPresent(name -> targets.add(Reference.Target.name(ProfileKind.CHAR, name)));
                    if (setup.scriptId().isKnown()) {
                        targets.add(Reference.Target.id(kind, setup.scriptId().get()));
                    }
                });
            }
            return targets;
        }
        List<Reference.Target> targets = new ArrayList<>(2);
        number().ifPresent(number -> targets.add(Reference.Target.id(kind, number)));
        if (!name().isEmpty()) {
            targets.add(Reference.Target.name(kind, name()));
        }
        return targets;
    }

    public synchronized List<Reference> references() {
        if (references == null) {
            references = Reference.in(node);
        }
        return references;
    }

    /** The links that are written as the path of a file, which OniSplit compiles along with this one. */
    public List<FieldNode> linksToFiles() {
        return references().stream()
                .filter(reference -> reference.field().type() == ScalarType.LINK
                        && !reference.field().isVerbatimLink()
                        && namesFile(reference.at()))
                .map(reference -> reference.at().node())
                .toList();
    }

    private static boolean namesFile(Located link) {
        String written = link.sourceRange().text();
        return written.indexOf('.') >= 0 && OTHER_FILE.matcher(written).find();
    }

    private Optional<FieldNode> bodyField(String tag) {
        return node.findChild(Field.OBJECT_BODY).flatMap(body -> body.findChild(tag));
    }

    public synchronized Profile profile() {
        if (profile == null) {
            profile = JaxbBinder.bind(node, kind.model());
        }
        return profile;
    }
}
