package aiprof.model.format.binary;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.source.NumberText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns bytes into the elements that OniSplit would export. Subclasses add the fields that an offset alone does not locate. */
class BinaryFieldDecoder {
    /** OniSplit multiplies by this, which gives another last digit than a division by 100. */
    private static final float HUNDREDTH = 0.01f;

    private static final Field COLOR = Field.scalar("Color", ScalarType.COLOR).build();

    final BinaryDecodingContext decoding;

    BinaryFieldDecoder(BinaryDecodingContext decoding) {
        this.decoding = decoding;
    }

    /** Null where the export leaves the field out. */
    @Nullable
    SourceElement decode(Field field, ByteBlock block) {
        return switch (field.shape()) {
            case SCALAR -> decoding.value(field.tag(), text(field, block));
            case GROUP -> group(field, block);
            case LIST, SERIES -> listInPlace(field, block);
        };
    }

    final SourceElement group(Field group, ByteBlock block) {
        return decoding.group(group.tag(), fields(group, block));
    }

    final List<SourceElement> fields(Field group, ByteBlock block) {
        List<SourceElement> elements = new ArrayList<>();
        for (Field field : group.children()) {
            SourceElement element = decode(field, block);
            if (element != null) {
                elements.add(element);
            }
        }
        return elements;
    }

    /** A list whose items are stored elsewhere, so that their offsets count from each row. */
    final SourceElement list(Field list, List<ByteBlock> rows) {
        List<SourceElement> items = new ArrayList<>();
        for (ByteBlock row : rows) {
            items.add(Objects.requireNonNull(decode(itemOf(list), row)));
        }
        return decoding.group(list.tag(), items);
    }

    static Field itemOf(Field list) {
        return list.children().get(0);
    }

    static float hundredths(Field field, ByteBlock block) {
        int at = field.offset();
        return (field.type() == ScalarType.HUNDREDTHS ? block.int16(at) : block.uint16(at)) * HUNDREDTH;
    }

    static String color(ByteBlock block, int at) {
        return COLOR.format(
                new float[] {block.uint8(at + 2), block.uint8(at + 1), block.uint8(at), block.uint8(at + 3)});
    }

    /** Item offsets are declared for the first item, so the block is shifted by one item size for each. */
    private SourceElement listInPlace(Field list, ByteBlock block) {
        Field item = itemOf(list);
        int countBytes = list.countType().bytes();
        long count = countBytes == 0 ? list.capacity() : block.unsigned(list.offset(), countBytes);
        int first = list.offset() + countBytes;
        block.slice(first, count * item.bytes());
        List<ByteBlock> shifted = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            shifted.add(block.from(i * item.bytes() + (item.offset() < 0 ? first : 0)));
        }
        return list(list, shifted);
    }

    final String text(Field field, ByteBlock block) {
        int at = Math.max(0, field.offset());
        return switch (field.type()) {
            case UINT8, UINT16, UINT32 -> Long.toString(block.unsigned(at, field.bytes()));
            case INT16 -> Integer.toString(block.int16(at));
            case INT32 -> Integer.toString(block.int32(at));
            case ENUM, YES_NO -> field.format(block.unsigned(at, field.bytes()));
            case FLAGS -> flags(field, block.unsigned(at, field.bytes()));
            case HUNDREDTHS, UNSIGNED_HUNDREDTHS -> NumberText.exact(hundredths(field, block));
            case FLOAT, VEC2, VEC3, MATRIX4X3 -> floats(block, at, field.type().floats());
            case COLOR -> color(block, at);
            case STRING -> block.text(at, field.bytes());
            case LINK -> decoding.link(field, block.int32(at));
            default -> throw new IllegalArgumentException(field + " has no stored form of its own");
        };
    }

    /** Writes "0" for an empty flag set that has no name for zero, since empty text is invalid. */
    private static String flags(Field field, long bits) {
        return bits == 0 && field.vocabulary().coded(0) == null ? "0" : field.format(bits);
    }

    private static String floats(ByteBlock block, int at, int count) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = block.float32(at + i * Float.BYTES);
        }
        return NumberText.exact(numbers);
    }
}
