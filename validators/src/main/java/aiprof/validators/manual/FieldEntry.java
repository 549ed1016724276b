package aiprof.validators.manual;

import aiprof.model.address.FieldPath;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.Shape;
import aiprof.model.profile.Kind;
import aiprof.model.profile.melee.Branch;
import aiprof.model.scalar.Scalars;
import aiprof.model.source.Words;
import aiprof.validators.rule.RulePage;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One field of one kind of file, as the manual describes it. */
public record FieldEntry(Kind kind, Field field) {
    /** The kinds that modders edit for the AI. */
    public static List<Kind> kinds() {
        return Stream.of(Kind.values()).filter(kind -> !kind.isPart()).toList();
    }

    /** The fields that match a name or, if none does, the fields that accept it as a value, such as a flag. */
    public static List<FieldEntry> named(String name) {
        String[] steps = name.split("/", 2);
        Optional<Kind> only = Kind.tagged(steps[0].strip().toUpperCase(Locale.ROOT));
        if (only.isPresent()) {
            Kind kind = only.get();
            List<FieldEntry> rooted = matching(kind, kind.table().tag() + name.substring(steps[0].length()));
            return rooted.isEmpty() && steps.length > 1 ? matching(kind, steps[1]) : rooted;
        }
        List<FieldEntry> found = kinds().parallelStream()
                .flatMap(kind -> matching(kind, name).stream())
                .toList();
        return found.isEmpty()
                ? all().filter(entry -> entry.isFirstOfItsKind()
                                && entry.values().stream().anyMatch(Scalars.fromWiki(name)::equalsIgnoreCase))
                        .toList()
                : found;
    }

    public static Stream<FieldEntry> all() {
        return kinds().stream().flatMap(kind -> kind.table().walk().map(field -> new FieldEntry(kind, field)));
    }

    /** False for repeats: a melee profile's three lists have the same fields, and only the first list's count. */
    public boolean isFirstOfItsKind() {
        return Stream.of(Branch.EVADE, Branch.MANEUVER)
                .noneMatch(branch -> field.path().startsWith(branch.tag() + "/"));
    }

    /** The field's unambiguous name: its kind and path. */
    public String name() {
        return field.path().isEmpty() ? kind.name() : kind + "/" + field.path();
    }

    /** The field's direct children. For an object, these are the fields of its body. */
    public List<FieldEntry> children() {
        Field body = Objects.requireNonNullElse(field.child(Field.OBJECT_BODY), field);
        return body.children().stream()
                .map(child -> new FieldEntry(kind, child))
                .toList();
    }

    public String type() {
        if (field.shape() != Shape.SCALAR) {
            String list = field.capacity() > 0 ? "list of " + field.capacity() : "list";
            return field.shape() == Shape.GROUP ? "group" : list;
        }
        return switch (field.type()) {
            case ENUM -> "one name";
            case FLAGS -> "flags";
            case STRING -> "text of " + field.bytes() + " bytes";
            case LINK -> "link";
            case AMOUNT -> "number, range or variable";
            default -> Words.key(field.type());
        };
    }

    /** The names that the field accepts; empty unless it is an enum or a set of flags. */
    public List<String> values() {
        boolean named =
                field.shape() == Shape.SCALAR && (field.type() == ScalarType.ENUM || field.type() == ScalarType.FLAGS);
        return named ? field.vocabulary().names() : List.of();
    }

    /** The pages of the rules that check this field. */
    public List<RulePage> watchers(List<RulePage> pages) {
        return pages.stream()
                .filter(page -> page.watches(kind.name(), field.path()))
                .toList();
    }

    private static List<FieldEntry> matching(Kind kind, String name) {
        List<FieldEntry> found = FieldPath.parse(name).fieldsIn(kind.table()).stream()
                .map(field -> new FieldEntry(kind, field))
                .toList();
        List<FieldEntry> first =
                found.stream().filter(FieldEntry::isFirstOfItsKind).toList();
        return first.isEmpty() ? found : first;
    }
}
