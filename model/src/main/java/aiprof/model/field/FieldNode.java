package aiprof.model.field;

import aiprof.model.source.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A field's value as the author intended it. A group has a child for every field, in table order, even if missing from
 * the file; a list has the file's items. Nodes are immutable once in a tree.
 */
public final class FieldNode {
    private final Field field;
    private final ElementPosition position;
    private final boolean present;
    private final @Nullable Object value;
    private final List<FieldNode> children;
    private @Nullable FieldNode parent;
    private int index;
    private String resource = "";
    private int unexportedBits;

    private FieldNode(
            Field field, ElementPosition position, boolean present, @Nullable Object value, List<FieldNode> children) {
        this.field = field;
        this.position = position;
        this.present = present;
        this.value = value;
        this.children = children;
        for (int i = 0; i < children.size(); i++) {
            children.get(i).parent = this;
            children.get(i).index = i;
        }
    }

    /** A scalar or series. Its value is null where the text was rejected. */
    public static FieldNode leaf(Field field, ElementPosition position, @Nullable Object value) {
        return new FieldNode(field, position, true, value, List.of());
    }

    /** Creates a group or list and becomes the parent of the children. */
    public static FieldNode branch(Field field, ElementPosition position, List<FieldNode> children) {
        return new FieldNode(field, position, true, null, List.copyOf(children));
    }

    /** A field that the file lacks, placed at the element that should hold it. */
    public static FieldNode missing(Field field, ElementPosition around) {
        ElementPosition position =
                around instanceof ElementPosition.Derived ? around : new ElementPosition.Derived(around.tag());
        List<FieldNode> children = new ArrayList<>();
        if (field.shape() == ElementContentKind.GROUP) {
            for (Field child : field.children()) {
                children.add(missing(child, position));
            }
        }
        return new FieldNode(field, position, false, null, List.copyOf(children));
    }

    /** A scalar that is missing from the file, with its default value. */
    public static FieldNode defaulted(Field field, ElementPosition around, @Nullable Object value) {
        return new FieldNode(field, new ElementPosition.Derived(around.tag()), false, value, List.of());
    }

    /** A group that the file lacks, whose fields have their defaults. */
    public static FieldNode defaultedGroup(Field field, ElementPosition around, List<FieldNode> children) {
        return new FieldNode(field, new ElementPosition.Derived(around.tag()), false, null, List.copyOf(children));
    }

    /** Makes this the root of a profile in the named resource. */
    public FieldNode rootOf(String resourceName) {
        resource = resourceName;
        return this;
    }

    /** Gives the root of a binary profile the bits that its file has and no XML can express. */
    public void setUnexportedBits(int bits) {
        unexportedBits = bits;
    }

    public int unexportedBits() {
        return unexportedBits;
    }

    /** A detached copy of this scalar with another value. */
    public FieldNode withValue(Object newValue) {
        return leaf(field, position, newValue);
    }

    public Field field() {
        return field;
    }

    public ElementPosition elementPosition() {
        return position;
    }

    /** What a finding underlines: a scalar's value, or the start tag of anything else. */
    public SourceRange sourceRange() {
        return field.shape() == ElementContentKind.SCALAR ? position.value() : position.tag();
    }

    /** Whether the file has the field at all. */
    public boolean isPresent() {
        return present;
    }

    /** Null where the value is missing or was rejected. {@link ScalarType} gives its class. */
    public @Nullable Object value() {
        return value;
    }

    /** The value as OniSplit would export it; empty where it is unknown. */
    public String text() {
        return value == null ? "" : field.format(value);
    }

    public List<FieldNode> children() {
        return children;
    }

    /** The first child with this tag, which the table must declare. */
    public FieldNode child(String tag) {
        FieldNode child = findChild(tag).orElse(null);
        if (child == null) {
            throw new IllegalArgumentException(field + " has no " + tag);
        }
        return child;
    }

    public Optional<FieldNode> findChild(String tag) {
        if (field.shape() == ElementContentKind.GROUP
                && children.size() == field.children().size()) {
            int place = field.placeOf(tag);
            return place < 0 ? Optional.empty() : Optional.of(children.get(place));
        }
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).field.tag().equals(tag)) {
                return Optional.of(children.get(i));
            }
        }
        return Optional.empty();
    }

    public @Nullable FieldNode parent() {
        return parent;
    }

    /** The 0-based position among its siblings. */
    public int index() {
        return index;
    }

    public FieldNode root() {
        return parent == null ? this : parent.root();
    }

    /** The name of the resource that holds it, such as {@code ONCCdock_guard}. */
    public String resource() {
        return root().resource;
    }

    /** Which of a collection's objects holds it, such as {@code MELE DOCK_Guard}; empty outside collections. */
    public String profileLabel() {
        FieldNode root = root();
        return root.findChild(Field.OBJECT_BODY)
                .map(body -> (root.field.tag() + " " + body.objectName()).strip())
                .orElse("");
    }

    /** What an object's body is known by: its {@code Name}, or else its id, or else its class. */
    public String objectName() {
        return findChild("Name")
                .or(() -> children.stream()
                        .filter(child -> child.field.tag().endsWith("Id"))
                        .findFirst())
                .or(() -> findChild("Class"))
                .map(FieldNode::text)
                .orElse("");
    }

    /** The path from the profile down. An item shows its name, or else its 1-based position: {@code Technique[Jab]}. */
    public String path() {
        if (parent == null || field.tag().equals(Field.OBJECT_BODY)) {
            return "";
        }
        String step = parent.field.shape() == ElementContentKind.LIST ? field.tag() + "[" + key() + "]" : field.tag();
        String above = parent.path();
        return above.isEmpty() ? step : above + "/" + step;
    }

    /** The key that identifies a list item: its name, a partner action's type, or else its position. */
    public String key() {
        String name = findChild("Name")
                .filter(FieldNode::isPresent)
                .or(() -> findChild("Do"))
                .map(FieldNode::text)
                .orElse("");
        return name.isEmpty() ? Integer.toString(index + 1) : name;
    }

    /** This node and all below it, in document order. */
    public Stream<FieldNode> walk() {
        List<FieldNode> nodes = new ArrayList<>();
        collect(nodes);
        return nodes.stream();
    }

    /** Copies this tree, replacing each subtree for which the function returns a node with a copy of that node. */
    public FieldNode replacing(Function<FieldNode, @Nullable FieldNode> replacement) {
        FieldNode replaced = replacement.apply(this);
        if (replaced != null) {
            return replaced.replacing(node -> null).rootOf(resource);
        }
        List<FieldNode> copies =
                children.stream().map(child -> child.replacing(replacement)).toList();
        boolean anyPresent = present || copies.stream().anyMatch(FieldNode::isPresent);
        FieldNode copy = new FieldNode(field, position, anyPresent, value, copies).rootOf(resource);
        copy.unexportedBits = unexportedBits;
        return copy;
    }

    private void collect(List<FieldNode> nodes) {
        nodes.add(this);
        for (FieldNode child : children) {
            child.collect(nodes);
        }
    }

    @Override
    public String toString() {
        return field.shape() == ElementContentKind.SCALAR ? path() + "=" + text() : field.toString();
    }
}
