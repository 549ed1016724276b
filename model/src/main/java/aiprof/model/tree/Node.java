package aiprof.model.tree;

import aiprof.model.field.Field;
import aiprof.model.field.Shape;
import aiprof.model.field.ValueText;
import aiprof.model.source.Origin;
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
public final class Node {
    private final Field field;
    private final Place place;
    private final boolean present;
    private final @Nullable Object value;
    private final List<Node> children;
    private @Nullable Node parent;
    private int index;
    private String resource = "";

    private Node(Field field, Place place, boolean present, @Nullable Object value, List<Node> children) {
        this.field = field;
        this.place = place;
        this.present = present;
        this.value = value;
        this.children = children;
        for (int i = 0; i < children.size(); i++) {
            children.get(i).parent = this;
            children.get(i).index = i;
        }
    }

    /** A scalar or series. Its value is null where the text was rejected. */
    public static Node leaf(Field field, Place place, @Nullable Object value) {
        return new Node(field, place, true, value, List.of());
    }

    /** Creates a group or list and becomes the parent of the children. */
    public static Node branch(Field field, Place place, List<Node> children) {
        return new Node(field, place, true, null, List.copyOf(children));
    }

    /** A field that the file lacks, placed at the element that should hold it. */
    public static Node missing(Field field, Place around) {
        Place place = around instanceof Place.Derived ? around : new Place.Derived(around.tag());
        List<Node> children = new ArrayList<>();
        if (field.shape() == Shape.GROUP) {
            for (Field child : field.children()) {
                children.add(missing(child, place));
            }
        }
        return new Node(field, place, false, null, List.copyOf(children));
    }

    /** A scalar that is missing from the file, with its default value. */
    public static Node defaulted(Field field, Place around, @Nullable Object value) {
        return new Node(field, new Place.Derived(around.tag()), false, value, List.of());
    }

    /** A group that the file lacks, whose fields have their defaults. */
    public static Node defaultedGroup(Field field, Place around, List<Node> children) {
        return new Node(field, new Place.Derived(around.tag()), false, null, List.copyOf(children));
    }

    /** Makes this the root of a profile in the named resource. */
    public Node rootOf(String resourceName) {
        resource = resourceName;
        return this;
    }

    /** A detached copy of this scalar with another value. */
    public Node withValue(Object newValue) {
        return leaf(field, place, newValue);
    }

    public Field field() {
        return field;
    }

    public Place place() {
        return place;
    }

    /** What a finding underlines: a scalar's value, or the start tag of anything else. */
    public Origin origin() {
        return field.shape() == Shape.SCALAR ? place.value() : place.tag();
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
        return value == null ? "" : ValueText.of(field, value);
    }

    public List<Node> children() {
        return children;
    }

    /** The first child with this tag, which the table must declare. */
    public Node child(String tag) {
        return findChild(tag).orElseThrow(() -> new IllegalArgumentException(field + " has no " + tag));
    }

    public Optional<Node> findChild(String tag) {
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).field.tag().equals(tag)) {
                return Optional.of(children.get(i));
            }
        }
        return Optional.empty();
    }

    public @Nullable Node parent() {
        return parent;
    }

    /** The 0-based position among its siblings. */
    public int index() {
        return index;
    }

    public Node root() {
        return parent == null ? this : parent.root();
    }

    /** The name of the resource that holds it, such as {@code ONCCdock_guard}. */
    public String resource() {
        return root().resource;
    }

    /** Which of a collection's objects holds it, such as {@code MELE DOCK_Guard}; empty outside collections. */
    public String profileLabel() {
        Node root = root();
        return root.findChild(Field.OBJECT_BODY)
                .map(body -> (root.field.tag() + " " + body.child("Name").text()).strip())
                .orElse("");
    }

    /** The path from the profile down. An item shows its name, or else its 1-based position: {@code Technique[Jab]}. */
    public String path() {
        if (parent == null || field.tag().equals(Field.OBJECT_BODY)) {
            return "";
        }
        String step = parent.field.shape() == Shape.LIST ? field.tag() + "[" + key() + "]" : field.tag();
        String above = parent.path();
        return above.isEmpty() ? step : above + "/" + step;
    }

    /** The key that identifies a list item: its name, a partner action's type, or else its position. */
    public String key() {
        String name = findChild("Name")
                .filter(Node::isPresent)
                .or(() -> findChild("Do"))
                .map(Node::text)
                .orElse("");
        return name.isEmpty() ? Integer.toString(index + 1) : name;
    }

    /** This node and all below it, in document order. */
    public Stream<Node> walk() {
        List<Node> nodes = new ArrayList<>();
        collect(nodes);
        return nodes.stream();
    }

    /** Copies this tree, replacing each subtree for which the function returns a node with a copy of that node. */
    public Node replacing(Function<Node, @Nullable Node> replacement) {
        Node replaced = replacement.apply(this);
        if (replaced != null) {
            return replaced.replacing(node -> null).rootOf(resource);
        }
        List<Node> copies =
                children.stream().map(child -> child.replacing(replacement)).toList();
        boolean anyPresent = present || copies.stream().anyMatch(Node::isPresent);
        return new Node(field, place, anyPresent, value, copies).rootOf(resource);
    }

    private void collect(List<Node> nodes) {
        nodes.add(this);
        for (Node child : children) {
            child.collect(nodes);
        }
    }

    @Override
    public String toString() {
        return field.shape() == Shape.SCALAR ? path() + "=" + text() : field.toString();
    }
}
