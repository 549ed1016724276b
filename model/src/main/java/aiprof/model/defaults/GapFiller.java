package aiprof.model.defaults;

import aiprof.model.field.Field;
import aiprof.model.field.Reading;
import aiprof.model.field.ScalarType;
import aiprof.model.field.Shape;
import aiprof.model.game.MoveType;
import aiprof.model.tree.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Copies a tree, filling in missing values from the matching nodes of a complete tree. */
final class GapFiller {
    private static final String MOVE_TYPE = "Type";
    private static final String NAME = "Name";
    private static final String WEAPON_SKILLS = "WeaponSkills";

    private final Set<Field> filled = new LinkedHashSet<>();

    List<Field> filled() {
        return List.copyOf(filled);
    }

    static boolean isGap(Node node) {
        return switch (node.field().shape()) {
            case SCALAR -> node.value() == null && (!node.field().isAttribute() || isNeededByItsMove(node));
            case LIST ->
                !node.isPresent() || node.children().size() < node.field().capacity();
            case GROUP, SERIES -> false;
        };
    }

    Node fill(Node node, Node complete) {
        if (!node.isPresent() && node.field().shape() != Shape.SCALAR) {
            note(node);
            return copy(complete);
        }
        return switch (node.field().shape()) {
            case GROUP -> group(node, complete);
            case LIST -> node.field().capacity() > 0 ? array(node, complete) : list(node, complete);
            case SCALAR, SERIES -> isGap(node) ? scalar(node, complete) : copy(node);
        };
    }

    private Node group(Node node, Node complete) {
        return Node.branch(
                node.field(),
                node.place(),
                node.children().stream()
                        .map(child -> fill(child, complete.children().get(child.index())))
                        .toList());
    }

    private Node scalar(Node gap, Node complete) {
        Node owner = Objects.requireNonNull(gap.parent());
        if (gap.field().tag().equals(NAME) && gap.field().type() == ScalarType.STRING) {
            // Labels do not affect fights, and copying the default's label would mislead.
            return Node.leaf(
                    gap.field(),
                    gap.place(),
                    owner.field().tag().equals("Technique") ? "Technique " + (owner.index() + 1) : "");
        }
        note(gap);
        return copy(complete);
    }

    /** Missing skills copy the first one, as they did when the retail classes were authored. */
    private Node array(Node node, Node complete) {
        List<Node> items = new ArrayList<>();
        for (int i = 0; i < node.field().capacity(); i++) {
            Node standIn = complete.children().get(i);
            if (i < node.children().size()) {
                items.add(fill(node.children().get(i), standIn));
            } else {
                items.add(copy(i > 0 && node.field().tag().equals(WEAPON_SKILLS) ? items.get(0) : standIn));
            }
        }
        if (isGap(node) && (node.field().inUse().isEmpty() || node.children().isEmpty())) {
            note(node);
        }
        return Node.branch(node.field(), node.place(), items);
    }

    private Node list(Node node, Node complete) {
        return Node.branch(
                node.field(),
                node.place(),
                node.children().stream()
                        .map(item -> item.field().reading() == Reading.ATTRIBUTES
                                ? move(item, complete.root())
                                : fill(item, complete.children().get(0)))
                        .toList());
    }

    private Node move(Node move, Node completeRoot) {
        return move.replacing(node -> {
            if (!isGap(node)) {
                return null;
            }
            note(node);
            return completeRoot
                    .walk()
                    .filter(other -> other.field().equals(node.field()) && other.value() != null)
                    .findFirst()
                    .orElse(Node.leaf(node.field(), node.place(), 0f));
        });
    }

    private static boolean isNeededByItsMove(Node attribute) {
        Node type = Objects.requireNonNull(attribute.parent()).child(MOVE_TYPE);
        return type.value() instanceof Long code
                && type.field().vocabulary().coded(code) instanceof MoveType known
                && known.parameters().contains(attribute.field().tag());
    }

    /** Records a filled-in field, except in the object header, which only the level editor needs. */
    private void note(Node gap) {
        if (!gap.path().startsWith("Header")) {
            filled.add(gap.field());
        }
    }

    private static Node copy(Node node) {
        return node.replacing(unchanged -> null);
    }
}
