package aiprof.model.format.binary;

import aiprof.model.field.Field;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.level.PatrolPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads an object whose fixed fields are followed by the items of one list: dialogue lines, events or patrol points. */
final class BinaryTrailingListDecoder extends BinaryFieldDecoder {
    BinaryTrailingListDecoder(BinaryDecodingContext decoding) {
        super(decoding);
    }

    @Override
    @Nullable
    SourceElement decode(Field field, ByteBlock block) {
        if (!field.isAtEnd()) {
            return super.decode(field, block);
        }
        long count = block.unsigned(field.offset(), field.countType().bytes());
        ByteBlock items = block.from(Objects.requireNonNull(field.parent()).bytes());
        return field.holdsCodedItems()
                ? coded(field, count, items)
                : list(field, items.rows(0, count, itemOf(field).bytes()));
    }

    /** As in OniSplit's export, the last jump of a path becomes a loop around all points from its target on. */
    private SourceElement coded(Field list, long count, ByteBlock stored) {
        int codeBytes = list.countType().bytes();
        boolean mayLoop = list.child(PatrolPath.LOOP) != null;
        List<SourceElement> items = new ArrayList<>();
        long loopFrom = -1;
        ByteBlock rest = stored;
        for (long i = 0; i < count; i++) {
            long code = rest.unsigned(0, codeBytes);
            rest = rest.from(codeBytes);
            if (mayLoop && code == OniContainerLayout.LOOP_CODE) {
                loopFrom = 0;
            } else if (mayLoop && code == OniContainerLayout.LOOP_FROM_CODE) {
                loopFrom = rest.unsigned(0, Integer.BYTES);
                rest = rest.from(Integer.BYTES);
            } else {
                Field item = list.children().stream()
                        .filter(known -> known.code() == code)
                        .findFirst()
                        .orElseThrow(() -> BinaryFormatException.damaged(
                                "one of its " + list.tag() + " has the code " + code + ", which does not exist"));
                items.add(item(item, rest));
                rest = rest.from(item.bytes());
            }
        }
        if (loopFrom < 0) {
            return decoding.group(list.tag(), items);
        }
        int first = (int) Math.min(loopFrom, items.size());
        List<SourceElement> wrapped = new ArrayList<>(items.subList(0, first));
        wrapped.add(decoding.group(PatrolPath.LOOP, items.subList(first, items.size())));
        return decoding.group(list.tag(), wrapped);
    }

    private SourceElement item(Field item, ByteBlock stored) {
        List<SourceElement.Attribute> attributes = item.children().stream()
                .map(field -> decoding.attribute(
                        field.tag(),
                        field.bytes() == Byte.BYTES
                                ? field.format(stored.uint8(field.offset()) == 0 ? 0L : 1L)
                                : text(field, stored)))
                .toList();
        return decoding.element(item.tag(), attributes, "", List.of());
    }
}
