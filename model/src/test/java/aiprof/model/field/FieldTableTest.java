package aiprof.model.field;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.ProfileKind;
import aiprof.model.testing.TestData;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the declarations on the profile classes to OniSplit's own tables. */
class FieldTableTest {
    private static final List<String[]> FIELDS = rows("fields.tsv");
    private static final List<String[]> ENUMS = rows("enums.tsv");

    static Stream<String> kinds() {
        return FIELDS.stream().map(row -> row[0]).distinct();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void hasOniSplitsOrderTypesAndOffsets(String kind) {
        List<String[]> rows = FIELDS.stream().filter(row -> row[0].equals(kind)).toList();
        List<Field> fields = stored(rootOf(kind)).toList();
        assertThat(fields)
                .extracting(Field::tag)
                .isEqualTo(
                        rows.stream().map(row -> row[1].replaceFirst(".*/", "")).toList());
        for (int i = 0; i < rows.size(); i++) {
            String[] row = rows.get(i);
            Field field = fields.get(i);
            assertThat(field.isAtEnd() ? field.parent().bytes() : Math.max(0, field.offset()))
                    .as(row[1])
                    .isEqualTo(Integer.parseInt(row[3]));
            if (!isStoredApart(field)) {
                assertThat(typeOf(field)).as(row[1]).isEqualTo(row[2].replaceFirst("^(enum|flags):.*", "$1"));
                assertThat(field.bytes()).as(row[1]).isEqualTo(Integer.parseInt(row[4]));
            }
            if (row[2].matches("(enum|flags):.*")) {
                assertThat(constants(field.vocabulary())).isEqualTo(constants(row[2].replaceFirst(".*:", "")));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Attack", "Position", "Maneuver", "Evade", "Throw"})
    void hasOniSplitsMoves(String category) {
        Field type = rootOf("Technique").child("Moves").child(category).child("Type");
        assertThat(constants(type.vocabulary())).isEqualTo(constants("MeleeMove" + category + "Type"));
    }

    private static List<String[]> rows(String table) {
        return Stream.of(table, "level-" + table)
                .flatMap(name -> TestData.rows(TestData.ROOT.resolve("format/" + name)).stream())
                .toList();
    }

    private static Field rootOf(String kind) {
        return switch (kind) {
            case "Header" -> ProfileKind.CHAR.table().child("Header");
            case "DialogLine" -> rootOf("NEUT").child("DialogLines").child("DialogLine");
            case "Technique" -> rootOf("MELE").child("Attacks").child("Technique");
            default ->
                ProfileKind.valueOf(kind).isObject()
                        ? ProfileKind.valueOf(kind).table().child("OSD")
                        : ProfileKind.valueOf(kind).table();
        };
    }

    private static Stream<Field> stored(Field field) {
        return Stream.concat(
                Stream.of(field),
                isStoredApart(field)
                        ? Stream.empty()
                        : field.children().stream().flatMap(FieldTableTest::stored));
    }

    private static boolean isStoredApart(Field field) {
        return field.isAtEnd()
                || Set.of("Attacks", "Evades", "Maneuvers", "Moves").contains(field.tag());
    }

    private static String typeOf(Field field) {
        if (field.shape() == ElementContentKind.LIST) {
            return field.capacity() > 0
                    ? "array[" + field.capacity() + "]"
                    : "list:" + field.countType().name().toLowerCase(Locale.ROOT);
        }
        return switch (field.type()) {
            case NONE -> "struct";
            case STRING -> "string[" + field.bytes() + "]";
            case LINK -> "link:" + field.refersTo();
            default -> field.type().name().toLowerCase(Locale.ROOT);
        };
    }

    private static List<String> constants(EnumVocabulary vocabulary) {
        return vocabulary.names().stream()
                .map(name -> name + "=" + EnumVocabulary.codeOf(vocabulary.named(name)))
                .toList();
    }

    private static List<String> constants(String name) {
        return ENUMS.stream()
                .filter(row -> row[0].equals(name))
                .map(row -> row[1] + "=" + row[2])
                .toList();
    }
}
