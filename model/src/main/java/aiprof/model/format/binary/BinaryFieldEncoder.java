package aiprof.model.format.binary;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** Encodes a checked tree at the offsets in its field table. */
final class BinaryFieldEncoder {
    /** What OniSplit puts in the unused 16 bits after the last field of some items. */
    private static final Map<String, Integer> FILLERS =
            Map.of("ONCCImpact", 0xFFFF, "ONIAImpact", 0xFFFF, "ONCPParticle", 0x5F);

    private static final List<Integer> STORED_CHANNELS = List.of(2, 1, 0, 3);

    private final ByteOutput out;
    private final ToIntFunction<FieldNode> links;

    /** {@code links} returns the stored value of a non-empty link. */
    BinaryFieldEncoder(ByteOutput out, ToIntFunction<FieldNode> links) {
        this.out = out;
        this.links = links;
    }

    /** Writes a group whose offsets count from the given start. */
    void group(FieldNode group, int start) {
        Field field = group.field();
        out.extendTo(start + Math.max(0, field.offset()) + field.bytes());
        for (FieldNode child : group.children()) {
            node(child, start);
        }
        Integer filler = FILLERS.get(field.tag());
        if (filler != null) {
            Field last = field.children().get(field.children().size() - 1);
            out.number(start + last.offset() + last.bytes(), Short.BYTES, filler);
        }
    }

    private void node(FieldNode node, int start) {
        switch (node.field().shape()) {
            case SCALAR -> scalar(node, start + node.field().offset());
            case GROUP -> group(node, start);
            case LIST, SERIES -> list(node, start);
        }
    }

    /** For a list whose items are stored elsewhere, writes only the count. */
    private void list(FieldNode list, int start) {
        Field field = list.field();
        if (field.capacity() == 0 && !field.isAtEnd()) {
            out.number(
                    start + field.offset(),
                    field.bytes() == 0 ? Integer.BYTES : field.bytes(),
                    list.children().size());
        }
        for (FieldNode item : field.bytes() == 0 ? List.<FieldNode>of() : list.children()) {
            node(item, start + item.index() * item.field().bytes());
        }
    }

    void scalar(FieldNode node, int at) {
        Field field = node.field();
        Object value = Objects.requireNonNull(node.value(), node::path);
        if (value instanceof Long number) {
            out.number(at, field.bytes(), number);
        } else if (value instanceof Float number) {
            out.float32(at, number);
        } else if (value instanceof float[] numbers) {
            vector(field, numbers, at);
        } else if (field.type() == ScalarType.LINK) {
            out.int32(at, node.text().isEmpty() ? 0 : links.applyAsInt(node));
        } else {
            out.text(at, node.text());
        }
    }

    private void vector(Field field, float[] numbers, int at) {
        for (int i = 0; i < numbers.length; i++) {
            if (field.type() == ScalarType.COLOR) {
                out.number(at + i, Byte.BYTES, (long) numbers[STORED_CHANNELS.get(i)]);
            } else {
                out.float32(at + i * Float.BYTES, numbers[i]);
            }
        }
    }
}
