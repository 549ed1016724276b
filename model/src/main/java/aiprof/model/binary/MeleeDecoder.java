package aiprof.model.binary;

import aiprof.model.field.Field;
import aiprof.model.field.Shape;
import aiprof.model.field.ValueText;
import aiprof.model.field.Vocabulary;
import aiprof.model.game.MoveCategory;
import aiprof.model.game.MoveType;
import aiprof.model.tree.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a melee profile, whose fixed fields are followed by all its techniques, and then by one table of moves. */
final class MeleeDecoder extends FieldDecoder {
    private final Map<Field, List<Block>> techniques = new HashMap<>();
    private final Block moves;

    MeleeDecoder(Decoding decoding, Field body, Block stored) {
        super(decoding);
        long next = body.bytes();
        for (Field branch : body.children()) {
            if (branch.shape() == Shape.LIST) {
                long count = stored.int32(branch.offset());
                techniques.put(branch, stored.rows(next, count, itemOf(branch).bytes()));
                next += count * itemOf(branch).bytes();
            }
        }
        moves = stored.slice(next, (long) stored.int32(Format.MOVE_COUNT_AT) * Format.MOVE_BYTES);
    }

    @Override
    @Nullable
    Element decode(Field field, Block block) {
        if (field.shape() != Shape.LIST) {
            return super.decode(field, block);
        }
        List<Block> branch = techniques.get(field);
        return branch != null ? list(field, branch) : moves(field, block);
    }

    /** Retail moves are not stored in technique order, so each technique stores its first move's index. */
    private Element moves(Field list, Block technique) {
        int count = technique.int32(list.offset());
        long first = count == 0 ? 0 : technique.int32(list.offset() + Integer.BYTES);
        return decoding.group(
                list.tag(),
                moves.rows(first * Format.MOVE_BYTES, count, Format.MOVE_BYTES).stream()
                        .map(move -> move(list, move))
                        .toList());
    }

    private Element move(Field list, Block move) {
        int code = move.uint8(Format.MOVE_CATEGORY_AT);
        Enum<?> category = Vocabulary.of(MoveCategory.class).coded(code);
        if (category == null) {
            throw BinaryFault.damaged("one of its moves has the category " + code + ", which does not exist");
        }
        Field typeField =
                Objects.requireNonNull(list.child(category.name())).children().get(0);
        long index = move.unsigned(0, typeField.bytes());
        List<Element.Attribute> attributes = new ArrayList<>();
        attributes.add(decoding.attribute(typeField.tag(), ValueText.of(typeField, index)));
        if (typeField.vocabulary().coded(index) instanceof MoveType type) {
            for (String parameter : type.parameters()) {
                attributes.add(
                        decoding.attribute(parameter, ValueText.of(move.float32(attributes.size() * Float.BYTES))));
            }
        }
        return decoding.element(category.name(), attributes, "", List.of());
    }
}
