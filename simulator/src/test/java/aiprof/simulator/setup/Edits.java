package aiprof.simulator.setup;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.JaxbBinder;
import aiprof.model.field.Profile;
import aiprof.model.profile.ProfileKind;
import aiprof.model.workspace.names.UserValueParser;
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
                    (kind, node) -> names(parts[0], kind, node.field()) ? UserValueParser.parse(node, parts[1]) : null);
        }
        return changed;
    }

    /** A tail of one step names a field at the top if there is one, and otherwise one at any depth. */
    static boolean names(String name, ProfileKind kind, Field field) {
        if (!name.startsWith(kind + ":")) {
            return false;
        }
        String tail = name.substring(name.indexOf(':') + 1);
        Field top = kind.isObject() ? Objects.requireNonNull(kind.table().child(Field.OBJECT_BODY)) : kind.table();
        String path = field.path();
        return path.equals(tail) || (top.child(tail) == null && path.endsWith("/" + tail));
    }

    /** Gives each value for which the function has a new one that value. */
    static Fighter replace(Fighter fighter, BiFunction<ProfileKind, FieldNode, @Nullable Object> newValue) {
        Map<ProfileKind, FighterProfile> profiles = new EnumMap<>(ProfileKind.class);
        fighter.pieces().forEach((kind, profile) -> {
            FieldNode root = profile.profile().node().root().replacing(node -> {
                Object value = node.value() == null ? null : newValue.apply(kind, node);
                return value == null ? null : FieldNode.leaf(node.field(), node.elementPosition(), value);
            });
            Profile edited = JaxbBinder.bind(kind.isObject() ? root.child(Field.OBJECT_BODY) : root, kind.model());
            profiles.put(kind, new FighterProfile(edited, profile.scope(), profile.source(), profile.filled()));
        });
        return new Fighter(fighter.name(), fighter.subject(), profiles, fighter.notes());
    }
}
