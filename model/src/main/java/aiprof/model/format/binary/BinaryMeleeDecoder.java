package aiprof.model.format.binary;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.EnumVocabulary;
import aiprof.model.field.Field;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.game.MoveCategory;
import aiprof.model.profile.game.MoveType;
import aiprof.model.source.NumberText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a melee profile, whose fixed fields are followed by all its techniques, and then by one table of moves. */
final class BinaryMeleeDecoder extends BinaryFieldDecoder {
    private final Map<Field, List<ByteBlock>> techniques = new HashMap<>();
    private final ByteBlock moves;

    BinaryMeleeDecoder(BinaryDecodingContext decoding, Field body, ByteBlock stored) {
        super(decoding);
        long next = body.bytes();
        for (Field branch : body.children()) {
            if (branch.shape() == ElementContentKind.LIST) {
                long count = stored.int32(branch.offset());
                techniques.put(branch, stored.rows(next, count, itemOf(branch).bytes()));
                next += count * itemOf(branch).bytes();
            }
        }
        moves = stored.slice(
                next, (long) stored.int32(OniContainerLayout.MOVE_COUNT_AT) * OniContainerLayout.MOVE_BYTES);
    }

    @Override
    @Nullable
    SourceElement decode(Field field, ByteBlock block) {
        if (field.shape() != ElementContentKind.LIST) {
            return super.decode(field, block);
        }
        List<ByteBlock> branch = techniques.get(field);
        return branch != null ? list(field, branch) : moves(field, block);
    }

    /** Retail moves are not stored in technique order, so each technique stores its first move's index. */
    private SourceElement moves(Field list, ByteBlock technique) {
        int count = technique.int32(list.offset());
        long first = count == 0 ? 0 : technique.int32(list.offset() + Integer.BYTES);
        return decoding.group(
                list.tag(),
                moves.rows(first * OniContainerLayout.MOVE_BYTES, count, OniContainerLayout.MOVE_BYTES).stream()
                        .map(move -> move(list, move))
                        .toList());
    }

    private SourceElement move(Field list, ByteBlock move) {
        int code = move.uint8(OniContainerLayout.MOVE_CATEGORY_AT);
        Enum<?> category = EnumVocabulary.of(MoveCategory.class).coded(code);
        if (category == null) {
            throw BinaryFormatException.damaged("one of its moves has the category " + code + ", which does not exist");
        }
        Field typeField =
                Objects.requireNonNull(list.child(category.name())).children().get(0);
        long index = move.unsigned(0, typeField.bytes());
        List<SourceElement.Attribute> attributes = new ArrayList<>();
        attributes.add(decoding.attribute(typeField.tag(), typeField.format(index)));
        if (typeField.vocabulary().coded(index) instanceof MoveType type) {
            for (String parameter : type.parameters()) {
                attributes.add(
                        decoding.attribute(parameter, NumberText.exact(move.float32(attributes.size() * Float.BYTES))));
            }
        }
        return decoding.element(category.name(), attributes, "", List.of());
    }
}
