package aiprof.model.binary;

import aiprof.model.field.Field;
import aiprof.model.field.Shape;
import aiprof.model.game.MoveCategory;
import aiprof.model.game.MoveType;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Stores a collection of combat profiles, melee profiles or characters. */
final class ObjectEncoder {
    private final Output out = new Output();
    private final FieldEncoder fields = new FieldEncoder(out, link -> {
        throw new IllegalArgumentException("An object cannot hold the link " + link);
    });

    private ObjectEncoder() {}

    static byte[] collection(List<Instance> objects) {
        ObjectEncoder encoder = new ObjectEncoder();
        Output out = encoder.out
                .tag(0, Format.COLLECTION_TAG)
                .int32(Format.COLLECTION_VERSION_AT, Format.COLLECTION_VERSION);
        int numbered = 0;
        for (Instance object : objects) {
            encoder.record(
                    object,
                    object.id().isEmpty()
                            ? ++numbered
                            : Integer.parseInt(object.id().strip()));
        }
        out.int32(out.length(), 0);
        return out.int32(Block.TAG_BYTES, out.length() - Format.COLLECTION_VERSION_AT)
                .toBytes();
    }

    private void record(Instance object, int id) {
        int start = out.length();
        Node body = object.node().child(Field.OBJECT_BODY);
        out.tag(start + Format.RECORD_TAG_AT, object.kind().name()).int32(start + Format.RECORD_ID_AT, id);
        fields.group(object.node().children().get(0), start + Format.RECORD_HEADER_AT);
        fields.group(body, start + Format.RECORD_BODY_AT);
        if (object.kind() == Kind.MELE) {
            out.int32(start + Format.RECORD_BODY_AT + Format.MOVE_COUNT_AT, techniques(body));
        }
        out.int32(start, out.length() - start - Integer.BYTES);
    }

    /** Appends all techniques, then all their moves, and returns the number of moves. */
    private int techniques(Node body) {
        List<Node> moves = new ArrayList<>();
        for (Node branch : body.children()) {
            for (Node technique : branch.field().shape() == Shape.LIST ? branch.children() : List.<Node>of()) {
                int start = out.length();
                Node own = technique.child("Moves");
                fields.group(technique, start);
                out.int32(start + own.field().offset() + Integer.BYTES, moves.size());
                moves.addAll(own.children());
            }
        }
        moves.forEach(this::move);
        return moves.size();
    }

    private void move(Node move) {
        int start = out.length();
        Node type = move.children().get(0);
        long index = (Long) Objects.requireNonNull(type.value());
        out.extendTo(start + Format.MOVE_BYTES)
                .number(start, type.field().bytes(), index)
                .number(
                        start + Format.MOVE_CATEGORY_AT,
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
