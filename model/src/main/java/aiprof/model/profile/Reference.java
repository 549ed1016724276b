package aiprof.model.profile;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.Located;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.spawn.JobSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A place in a file that names something else.
 *
 * @param at a field, or anything else that a finding can point at, such as a script's argument
 */
public record Reference(Target target, Located at) {
    /** How the game finds a target. */
    public enum By {
        /** A resource, by its name without the tag. */
        RESOURCE,
        /** An object, by the number in its kind's id field. */
        ID,
        /** An object by its {@code Name}, or a script function by its name. */
        NAME
    }

    /** What a reference leads to. References to the same thing have equal targets. */
    public record Target(By by, String tag, String key) {
        /** The tag of script functions. */
        public static final String FUNCTION = FieldSpec.FUNCTION;

        public static Target resource(ProfileKind kind, String bareName) {
            return new Target(By.RESOURCE, kind.name(), bareName);
        }

        public static Target id(ProfileKind kind, long id) {
            return new Target(By.ID, kind.name(), Long.toString(id));
        }

        public static Target name(ProfileKind kind, String name) {
            return new Target(By.NAME, kind.name(), name);
        }

        public static Target function(String name) {
            return new Target(By.NAME, FUNCTION, name);
        }

        /** What a field's value names; empty if the value is unknown, names nothing on purpose or is a {@code #id} link. */
        public static Optional<Target> of(Field field, @Nullable Object value) {
            String tag = field.refersTo();
            String text = String.valueOf(value);
            if (tag.isEmpty() || value == null || field.none().contains(text)) {
                return Optional.empty();
            }
            if (tag.equals(FUNCTION)) {
                return Optional.of(function(
                        value instanceof Long id ? String.format(Locale.ROOT, "patrolscript%04d", id & 0xFFFF) : text));
            }
            if (field.type() != ScalarType.LINK) {
                return Optional.of(new Target(value instanceof Long ? By.ID : By.RESOURCE, tag, text));
            }
            return text.startsWith(tag)
                    ? Optional.of(new Target(By.RESOURCE, tag, text.substring(tag.length())))
                    : Optional.empty();
        }

        /** Empty for a script function, for art such as a texture or a part of a body, and for the class of an object. */
        public Optional<ProfileKind> kind() {
            return isObjectClass() ? Optional.empty() : ProfileKind.tagged(tag).filter(kind -> !kind.isPart());
        }

        /** Whether it is a resource that shares its tag with a kind of object, as a console's class does. */
        public boolean isObjectClass() {
            return by == By.RESOURCE
                    && ProfileKind.tagged(tag).filter(ProfileKind::isObject).isPresent();
        }

        /** Written out, like {@link #hashCode}, because Java takes long to generate a record's own at start-up. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Target target
                    && by == target.by
                    && tag.equals(target.tag)
                    && key.equals(target.key);
        }

        @Override
        public int hashCode() {
            return 31 * tag.hashCode() + key.hashCode();
        }

        /** What modders call it. */
        public String noun() {
            return ProfileKind.tagged(tag)
                    .map(kind -> kind.noun() + (isObjectClass() ? " class" : ""))
                    .orElse(tag);
        }

        /** What stands before the key in a resource's full name. */
        public String prefix() {
            return kind().map(ProfileKind::prefix).orElse(tag);
        }

        /** The full name of the resource that holds the target. */
        public String holder() {
            return by == By.RESOURCE
                    ? prefix() + key
                    : kind().map(ProfileKind::collectionName).orElse(tag);
        }
    }

    /** The references in a field tree, in document order. */
    static List<Reference> in(FieldNode root) {
        List<Reference> references = new ArrayList<>();
        collect(root, references);
        return List.copyOf(references);
    }

    private static void collect(FieldNode node, List<Reference> references) {
        if (node.field().holdsReference() && !JobSettings.hasNoPath(node)) {
            Target.of(node.field(), node.value())
                    .ifPresent(target -> references.add(new Reference(target, () -> node)));
            for (FieldNode child : node.children()) {
                collect(child, references);
            }
        }
    }

    public Field field() {
        return at.node().field();
    }
}
