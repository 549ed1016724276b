package aiprof.model.mechanics.fighter;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.JaxbBinder;
import aiprof.model.field.Profile;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.game.MoveType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Takes the missing and rejected values of a profile from the default of its kind. */
public final class MissingValueFiller {
    private static final String MOVE_TYPE = "Type";
    private static final String NAME = "Name";
    private static final String WEAPON_SKILLS = "WeaponSkills";

    private final Set<Field> filled = new LinkedHashSet<>();

    /** The profile without gaps. Only the {@code Type} of a move stays unknown, since no other move can stand in for it. */
    public Profile complete(ResourceInstance instance) {
        FieldNode root = instance.node();
        if (instance.kind().isOwn() || root.walk().noneMatch(MissingValueFiller::isGap)) {
            return instance.profile();
        }
        FieldNode whole =
                fill(root, DefaultProfiles.instance(instance.kind()).node()).rootOf(root.resource());
        return JaxbBinder.bind(whole, instance.kind().model());
    }

    /** The fields that were taken, each once; a group that was taken whole stands for all of its own. */
    public List<Field> filled() {
        return List.copyOf(filled);
    }

    static boolean isGap(FieldNode node) {
        return switch (node.field().shape()) {
            case SCALAR -> node.value() == null && (!node.field().isAttribute() || isNeededByItsMove(node));
            case LIST ->
                !node.isPresent() || node.children().size() < node.field().capacity();
            case GROUP, SERIES -> false;
        };
    }

    private FieldNode fill(FieldNode node, FieldNode complete) {
        if (!node.isPresent() && node.field().shape() != ElementContentKind.SCALAR) {
            note(node);
            return copy(complete);
        }
        return switch (node.field().shape()) {
            case GROUP -> group(node, complete);
            case LIST -> node.field().capacity() > 0 ? array(node, complete) : list(node, complete);
            case SCALAR, SERIES -> isGap(node) ? scalar(node, complete) : copy(node);
        };
    }

    private FieldNode group(FieldNode node, FieldNode complete) {
        return FieldNode.branch(
                node.field(),
                node.elementPosition(),
                node.children().stream()
                        .map(child -> fill(child, complete.children().get(child.index())))
                        .toList());
    }

    private FieldNode scalar(FieldNode gap, FieldNode complete) {
        FieldNode owner = Objects.requireNonNull(gap.parent());
        if (gap.field().tag().equals(NAME) && gap.field().type() == ScalarType.STRING) {
            // Labels do not affect fights, and copying the default's label would mislead.
            return FieldNode.leaf(
                    gap.field(),
                    gap.elementPosition(),
                    owner.field().tag().equals("Technique") ? "Technique " + (owner.index() + 1) : "");
        }
        note(gap);
        return copy(complete);
    }

    /** Missing skills copy the first one, as they did when the retail classes were authored. */
    private FieldNode array(FieldNode node, FieldNode complete) {
        List<FieldNode> items = new ArrayList<>();
        for (int i = 0; i < node.field().capacity(); i++) {
            FieldNode standIn = complete.children().get(i);
            if (i < node.children().size()) {
                items.add(fill(node.children().get(i), standIn));
            } else {
                items.add(copy(i > 0 && node.field().tag().equals(WEAPON_SKILLS) ? items.get(0) : standIn));
            }
        }
        if (isGap(node) && (node.field().inUse().isEmpty() || node.children().isEmpty())) {
            note(node);
        }
        return FieldNode.branch(node.field(), node.elementPosition(), items);
    }

    private FieldNode list(FieldNode node, FieldNode complete) {
        return FieldNode.branch(
                node.field(),
                node.elementPosition(),
                node.children().stream()
                        .map(item -> item.field().childMatching() == ChildMatching.ATTRIBUTES
                                ? move(item, complete.root())
                                : fill(item, complete.children().get(0)))
                        .toList());
    }

    private FieldNode move(FieldNode move, FieldNode completeRoot) {
        return move.replacing(node -> {
            if (!isGap(node)) {
                return null;
            }
            note(node);
            return completeRoot
                    .walk()
                    .filter(other -> other.field().equals(node.field()) && other.value() != null)
                    .findFirst()
                    .orElse(FieldNode.leaf(node.field(), node.elementPosition(), 0f));
        });
    }

    private static boolean isNeededByItsMove(FieldNode attribute) {
        FieldNode type = Objects.requireNonNull(attribute.parent()).child(MOVE_TYPE);
        return type.value() instanceof Long code
                && type.field().vocabulary().coded(code) instanceof MoveType known
                && known.parameters().contains(attribute.field().tag());
    }

    /** Records a filled-in field, except in the object header, which only the level editor needs. */
    private void note(FieldNode gap) {
        if (!gap.path().startsWith("Header")) {
            filled.add(gap.field());
        }
    }

    private static FieldNode copy(FieldNode node) {
        return node.replacing(unchanged -> null);
    }
}
