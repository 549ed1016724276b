package aiprof.validators.rules.references;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.Field;
import aiprof.model.field.FieldSpec;
import aiprof.model.profile.ProfileKind;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.validators.runner.Validator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Walks the field table: a wrong value in any field that refers to something must be reported at that field. */
class DeclaredReferencesTest {
    /** The AI never reads these, and a partial export lacks them. */
    private static final Set<String> ART =
            Set.of("TXMP", "M3GM", "ONCP", "ONIA", "TRBS", "TRMA", "CBPM", "CBPI", "TRSC");

    /** What must stand before an element for the game to follow the reference in it, or to be sure that it is not to the object itself. */
    private static final Map<String, String> BEFORE = Map.of(
            "ONWC Particles",
            "<FiringModes><AIFiringMode><AimRadius>2</AimRadius></AIFiringMode></FiringModes>",
            "CHAR PatrolPathId",
            "<Type>Patrol</Type>",
            "CONS Events",
            "<ConsoleId>1</ConsoleId>",
            "DOOR Events",
            "<DoorId>1</DoorId>",
            "TRIG Events",
            "<TriggerId>1</TriggerId>",
            "TRGV ParentId",
            "<TriggerVolumeId>1</TriggerVolumeId>",
            "ONWC ParticleClass",
            "<UsedAmmo>1</UsedAmmo>");

    private static final List<InputFile> GAME = Stream.concat(
                    ProfileKind.where(ProfileKind::isObject).stream()
                            .map(kind -> InputFile.inMemory(
                                    "game/" + kind.collectionName() + ".xml", "<Oni><Objects></Objects></Oni>")),
                    Stream.of("CONS", "TURR")
                            .map(tag -> InputFile.inMemory(
                                    "game/" + tag + "plain.xml", "<Oni><" + tag + " id=\"0\" /></Oni>")))
            .toList();

    private static final InputFile SCRIPT = InputFile.inMemory("mod/lab/main.bsl", "func void main(void)\n{\n}\n");

    static Stream<Arguments> references() {
        return ProfileKind.where(kind -> !kind.isPart()).stream()
                .flatMap(kind -> kind.table()
                        .walk()
                        .filter(field -> !field.refersTo().isEmpty() && !ART.contains(field.refersTo()))
                        .map(field -> Arguments.of(kind, field)));
    }

    @ParameterizedTest
    @MethodSource("references")
    void aDanglingValueIsReported(ProfileKind kind, Field field) {
        String value = field.type().isWholeNumber() ? "77" : "nowhere";
        String name = kind.isOwn() ? "own" : kind.resourceName("some");
        boolean function = field.refersTo().equals(FieldSpec.FUNCTION);
        InputFile file = InputFile.inMemory("mod/level3_Final/" + name + ".xml", around(kind, field, value));
        Workspace workspace = Workspace.of(function ? List.of(file, SCRIPT) : List.of(file), GAME);

        assertThat(function || !field.ifMissing().isEmpty())
                .as("says what follows")
                .isTrue();
        assertThat(Validator.check(workspace).findings())
                .filteredOn(finding ->
                        finding.rule().startsWith("missing-") && finding.value().endsWith(value))
                .singleElement()
                .matches(finding -> finding.origin().text().equals(value), "points at the value");
    }

    private static String around(ProfileKind kind, Field field, String content) {
        Field parent = field.parent();
        if (parent != null && field.isAttribute()) {
            String element = "<" + parent.tag() + " " + field.tag() + "=\"" + content + "\" />";
            return around(kind, Objects.requireNonNull(parent.parent()), element);
        }
        String element = BEFORE.getOrDefault(kind + " " + field.tag(), "") + "<" + field.tag() + ">" + content + "</"
                + field.tag() + ">";
        return parent == null ? element : around(kind, parent, element);
    }
}
