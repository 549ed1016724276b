package aiprof.model.format.binary;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.game.MoveCategory;
import aiprof.model.profile.game.MoveType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Stores a collection of objects. */
final class ObjectListEncoder {
    private final ByteOutput out = new ByteOutput();
    private final BinaryFieldEncoder fields = new BinaryFieldEncoder(out, link -> {
        throw new IllegalArgumentException("An object cannot hold the link " + link);
    });

    private ObjectListEncoder() {}

    static byte[] collection(List<ResourceInstance> objects) {
        ObjectListEncoder encoder = new ObjectListEncoder();
        ByteOutput out = encoder.out
                .tag(0, OniContainerLayout.COLLECTION_TAG)
                .int32(OniContainerLayout.COLLECTION_VERSION_AT, OniContainerLayout.COLLECTION_VERSION);
        int numbered = 0;
        for (ResourceInstance object : objects) {
            encoder.record(
                    object,
                    object.id().isEmpty()
                            ? ++numbered
                            : Integer.parseInt(object.id().strip()));
        }
        out.int32(out.length(), 0);
        return out.int32(ByteBlock.TAG_BYTES, out.length() - OniContainerLayout.COLLECTION_VERSION_AT)
                .toBytes();
    }

    private void record(ResourceInstance object, int id) {
        int start = out.length();
        FieldNode body = object.node().child(Field.OBJECT_BODY);
        out.tag(start + OniContainerLayout.RECORD_TAG_AT, object.kind().name())
                .int32(start + OniContainerLayout.RECORD_ID_AT, id);
        fields.group(object.node().children().get(0), start + OniContainerLayout.RECORD_HEADER_AT);
        fields.group(body, start + OniContainerLayout.RECORD_BODY_AT);
        if (object.kind() == ProfileKind.MELE) {
            out.int32(start + OniContainerLayout.RECORD_BODY_AT + OniContainerLayout.MOVE_COUNT_AT, techniques(body));
        }
        body.children().stream().filter(list -> list.field().isAtEnd()).forEach(list -> {
            int countBytes = list.field().countType().bytes();
            out.number(
                    start + OniContainerLayout.RECORD_BODY_AT + list.field().offset(),
                    countBytes,
                    append(list, countBytes));
        });
        out.extendTo((out.length() + Integer.BYTES - 1) / Integer.BYTES * Integer.BYTES);
        out.int32(start, out.length() - start - Integer.BYTES);
    }

    /** Appends a list's items, and returns how many were stored. A loop is stored as its points and then a jump. */
    private int append(FieldNode list, int codeBytes) {
        int count = list.children().size();
        for (FieldNode item : list.children()) {
            if (item.field().shape() == ElementContentKind.LIST) {
                count += append(item, codeBytes);
                if (item.index() == 0) {
                    out.int32(out.length(), OniContainerLayout.LOOP_CODE);
                } else {
                    out.int32(out.length(), OniContainerLayout.LOOP_FROM_CODE).int32(out.length(), item.index());
                }
            } else {
                if (item.field().code() >= 0) {
                    out.number(out.length(), codeBytes, item.field().code());
                }
                fields.group(item, out.length());
            }
        }
        return count;
    }

    /** Appends all techniques, then all their moves, and returns the number of moves. */
    private int techniques(FieldNode body) {
        List<FieldNode> moves = new ArrayList<>();
        for (FieldNode branch : body.children()) {
            for (FieldNode technique :
                    branch.field().shape() == ElementContentKind.LIST ? branch.children() : List.<FieldNode>of()) {
                int start = out.length();
                FieldNode own = technique.child("Moves");
                fields.group(technique, start);
                out.int32(start + own.field().offset() + Integer.BYTES, moves.size());
                moves.addAll(own.children());
            }
        }
        moves.forEach(this::move);
        return moves.size();
    }

    private void move(FieldNode move) {
        int start = out.length();
        FieldNode type = move.children().get(0);
        long index = (Long) Objects.requireNonNull(type.value());
        out.extendTo(start + OniContainerLayout.MOVE_BYTES)
                .number(start, type.field().bytes(), index)
                .number(
                        start + OniContainerLayout.MOVE_CATEGORY_AT,
                        Byte.BYTES,
                        MoveCategory.valueOf(move.field().tag()).code());
        List<String> parameters =
                type.field().vocabulary().coded(index) instanceof MoveType known ? known.parameters() : List.of();
        for (int i = 0; i < parameters.size(); i++) {
            out.float32(start + (i + 1) * Float.BYTES, (Float)
                    Objects.requireNonNull(move.child(parameters.get(i)).value()));
        }
    }
}
