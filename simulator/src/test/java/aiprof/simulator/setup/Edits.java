package aiprof.simulator.setup;

import aiprof.model.address.TypedValues;
import aiprof.model.bind.Binder;
import aiprof.model.bind.Profile;
import aiprof.model.field.Field;
import aiprof.model.profile.Kind;
import aiprof.model.tree.Node;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Piece;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Changes the fields of a fighter. A field is written KIND:TAIL, where the tail is the end of its path. */
final class Edits {

    private Edits() {}

    /** Each change is FIELD=VALUE, and sets every value that the field names. */
    static Fighter apply(Fighter fighter, List<String> changes) {
        Fighter changed = fighter;
        for (String change : changes) {
            String[] parts = change.split("=");
            changed = replace(
                    changed,
                    (kind, node) -> names(parts[0], kind, node.field()) ? TypedValues.parse(node, parts[1]) : null);
        }
        return changed;
    }

    /** A tail of one step names a field at the top if there is one, and otherwise one at any depth. */
    static boolean names(String name, Kind kind, Field field) {
        if (!name.startsWith(kind + ":")) {
            return false;
        }
        String tail = name.substring(name.indexOf(':') + 1);
        Field top = kind.isObject() ? Objects.requireNonNull(kind.table().child(Field.OBJECT_BODY)) : kind.table();
        String path = field.path();
        return path.equals(tail) || (top.child(tail) == null && path.endsWith("/" + tail));
    }

    /** Gives each value for which the function has a new one that value. */
    static Fighter replace(Fighter fighter, BiFunction<Kind, Node, @Nullable Object> newValue) {
        Map<Kind, Piece> pieces = new EnumMap<>(Kind.class);
        fighter.pieces().forEach((kind, piece) -> {
            Node root = piece.profile().node().root().replacing(node -> {
                Object value = node.value() == null ? null : newValue.apply(kind, node);
                return value == null ? null : Node.leaf(node.field(), node.place(), value);
            });
            Profile edited = Binder.bind(kind.isObject() ? root.child(Field.OBJECT_BODY) : root, kind.model());
            pieces.put(kind, new Piece(edited, piece.workspace(), piece.scope(), piece.source(), piece.filled()));
        });
        return new Fighter(fighter.name(), fighter.subject(), pieces, fighter.notes());
    }
}
