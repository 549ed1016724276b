package aiprof.validators.rule;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.names.FieldPath;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One field of one kind of file, as the manual describes it. */
public record FieldManualEntry(ProfileKind kind, Field field) {
    /** The kinds that modders edit for the AI. */
    public static List<ProfileKind> kinds() {
        return ProfileKind.where(kind -> !kind.isPart());
    }

    /** The fields that match a name or, if none does, the fields that accept it as a value, such as a flag. */
    public static List<FieldManualEntry> named(String name) {
        String[] steps = name.split("/", 2);
        Optional<ProfileKind> only = ProfileKind.tagged(steps[0].strip().toUpperCase(Locale.ROOT));
        if (only.isPresent()) {
            ProfileKind kind = only.get();
            List<FieldManualEntry> rooted = matching(kind, kind.table().tag() + name.substring(steps[0].length()));
            return rooted.isEmpty() && steps.length > 1 ? matching(kind, steps[1]) : rooted;
        }
        List<FieldManualEntry> found = kinds().parallelStream()
                .flatMap(kind -> matching(kind, name).stream())
                .toList();
        List<FieldManualEntry> ofFighters =
                found.stream().filter(entry -> !entry.kind.isLevelContent()).toList();
        if (!ofFighters.isEmpty()) {
            return ofFighters;
        }
        return found.isEmpty()
                ? all().filter(entry -> entry.isFirstOfItsKind()
                                && entry.values().stream().anyMatch(ScalarParser.fromWiki(name)::equalsIgnoreCase))
                        .toList()
                : found;
    }

    public static Stream<FieldManualEntry> all() {
        return kinds().stream().flatMap(kind -> kind.table().walk().map(field -> new FieldManualEntry(kind, field)));
    }

    /** False for repeats: a melee profile's three lists have the same fields, and so have a patrol and its loop. */
    public boolean isFirstOfItsKind() {
        return !field.path().startsWith("Points/Loop/")
                && Stream.of(TechniqueBranch.EVADE, TechniqueBranch.MANEUVER)
                        .noneMatch(branch -> field.path().startsWith(branch.tag() + "/"));
    }

    /** The field's unambiguous name: its kind and path. */
    public String name() {
        return field.path().isEmpty() ? kind.name() : kind + "/" + field.path();
    }

    /** The field's direct children. For an object, these are the fields of its body. */
    public List<FieldManualEntry> children() {
        Field body = Objects.requireNonNullElse(field.child(Field.OBJECT_BODY), field);
        return body.children().stream()
                .map(child -> new FieldManualEntry(kind, child))
                .toList();
    }

    public String type() {
        if (field.shape() != ElementContentKind.SCALAR) {
            String list = field.capacity() > 0 ? "list of " + field.capacity() : "list";
            return field.shape() == ElementContentKind.GROUP ? "group" : list;
        }
        return switch (field.type()) {
            case ENUM -> "one name";
            case FLAGS -> "flags";
            case STRING -> "text of " + field.bytes() + " bytes";
            case LINK -> "link";
            case AMOUNT -> "number, range or variable";
            case WHOLE_AMOUNT -> "whole number or variable";
            case COLOR_AMOUNT -> "colour, range or variable";
            default -> EnglishWords.key(field.type());
        };
    }

    /** The names that the field accepts; empty unless it is an enum or a set of flags. */
    public List<String> values() {
        boolean named = field.shape() == ElementContentKind.SCALAR
                && (field.type() == ScalarType.ENUM || field.type() == ScalarType.FLAGS);
        return named ? field.vocabulary().names() : List.of();
    }

    /** The pages of the rules that check this field. */
    public List<RulePage> watchers(List<RulePage> pages) {
        return pages.stream()
                .filter(page -> page.watches(kind.name(), field.path()))
                .toList();
    }

    private static List<FieldManualEntry> matching(ProfileKind kind, String name) {
        List<FieldManualEntry> found = FieldPath.parse(name).fieldsIn(kind.table()).stream()
                .map(field -> new FieldManualEntry(kind, field))
                .toList();
        List<FieldManualEntry> first =
                found.stream().filter(FieldManualEntry::isFirstOfItsKind).toList();
        return first.isEmpty() ? found : first;
    }
}
