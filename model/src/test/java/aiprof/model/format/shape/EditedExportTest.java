package aiprof.model.format.shape;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.profile.Resource;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.source.NumberText;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.TextEdit;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Exports with the slips that an editor invites. */
class EditedExportTest {
    private static final List<String> FILES = List.of(
            "ONCCdock_guard.xml",
            "ONWCdk_pistol.xml",
            "BINACJBOCombat.xml",
            "BINACJBOMelee Profile.xml",
            "TRAMDOCKCOMcomb_p.xml",
            "BINA3RAPdk_launcher_e01.xml");
    private static final String GUARD = text("ONCCdock_guard.xml");
    private static final Pattern VALUE_LINE = Pattern.compile(" *<(\\w+)>[^<]*</\\1>");

    @Test
    void fiveUnrelatedMistakesGiveFiveProblems() {
        String edited = GUARD.replace("<PredictAmount>0.8", "<PredictAmount>0,8")
                .replace("<Health>80</Health>", "<Health>80</Helth>")
                .replace("ShootDodge<", "Shootdodge<")
                .replaceFirst(" *<EarshotRadius>.*\n", "")
                .replaceFirst("( *<DazedMinFrames>.*\n)(.*\n)", "$2$1");
        assertThat(FragmentTest.read(edited).problems())
                .extracting(problem -> problem.origin().line() + " " + problem.kind())
                .containsExactlyInAnyOrder(
                        "69 BAD_NAME", "71 FIELD_ORDER", "79 BAD_NUMBER", "249 MISSING_FIELDS", "309 MALFORMED_XML");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <RotationSpeed>1</RotationSpeed> | <RotationSpeed>1
            <RotationSpeed>1</RotationSpeed> | <RotationSpeed>1<RotationSpeed>
            <RotationSpeed>1</RotationSpeed> | <RotationSpeed>1</rotationspeed>
            <RotationSpeed>1</RotationSpeed> | <RotationSped>1</RotationSped>
            <RotationSpeed>1<                | <RotationSpeed>1f<
            <Health>80<                      | <Health>80.0<
            <Health>80<                      | <Health>0x50<
            <MaxVelocity>-4<                 | <MaxVelocity>−4<
            LeftFoot RightFoot               | leftfoot, RightFoot
            ONCVdock_guard                   | oncvdock_guard
            <?xml                            | '  <?xml'
            """)
    void safeFixRestoresTheMeaning(String right, String wrong) {
        Resource broken = FragmentTest.read(GUARD.replace(right, wrong));
        assertThat(broken.problems()).hasSize(1);
        assertThat(values(broken)).isEqualTo(values(FragmentTest.read(GUARD)));
        Resource fixed = FragmentTest.read(fix(broken));
        assertThat(fixed.problems()).isEmpty();
        assertThat(values(fixed)).isEqualTo(values(broken));
    }

    @Test
    void commaThatMayMarkThousandsIsNotGuessed() {
        Resource resource = FragmentTest.read(GUARD.replace("<CentralDistance>300", "<CentralDistance>1,200"));
        assertThat(resource.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.help()).contains("1200 or 1.200");
            assertThat(problem.fix()).isNull();
        });
        assertThat(resource.profiles(CharacterClass.class)
                        .get(0)
                        .ai()
                        .vision()
                        .centralDistance()
                        .isKnown())
                .isFalse();
    }

    @Test
    void lineThatSlippedOutOfItsGroupIsOneProblem() {
        String edited = GUARD.replaceFirst("( *<PeripheralMax>.*\n)(.*\n)", "$2$1");
        Resource resource = FragmentTest.read(edited);
        assertThat(resource.problems())
                .extracting(ReadProblem::help)
                .containsExactly("Move it into <VisionConstants>, or delete it.");
        assertThat(values(resource)).isEqualTo(values(FragmentTest.read(GUARD)));
    }

    @Test
    void entitiesAreNeverExpanded(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "classified");
        String edited = GUARD.replace("<Oni>", "<!DOCTYPE Oni [<!ENTITY a SYSTEM \"" + secret.toUri() + "\">]><Oni>")
                .replace("dock_guard_taunt", "&a;");
        Resource resource = FragmentTest.read(edited);
        assertThat(resource.problems())
                .singleElement()
                .extracting(ReadProblem::description)
                .asString()
                .contains("DOCTYPE");
        assertThat(values(resource).toString()).doesNotContain("classified");
    }

    @Test
    void deepNestingIsRefused() {
        assertThat(FragmentTest.read("<Oni>" + "<a>".repeat(100_000)).problems())
                .singleElement()
                .extracting(ReadProblem::description)
                .asString()
                .contains("nested more than 100");
    }

    @Tag("property")
    @Property(seed = "1", tries = 150)
    void swappedLinesAreOneProblemThatTheFixUndoes(
            @ForAll @IntRange(max = 4) int file, @ForAll @IntRange(max = 10_000) int pick) {
        String original = text(FILES.get(file));
        List<String> lines = new ArrayList<>(original.lines().toList());
        int[] swappable = IntStream.range(0, lines.size() - 1)
                .filter(i -> !tagOf(lines.get(i)).isEmpty()
                        && !tagOf(lines.get(i + 1)).isEmpty()
                        && !tagOf(lines.get(i)).equals(tagOf(lines.get(i + 1))))
                .toArray();
        int first = swappable[pick % swappable.length];
        Collections.swap(lines, first, first + 1);
        Resource swapped = FragmentTest.read(String.join("\n", lines));
        assertThat(swapped.problems())
                .extracting(problem -> problem.origin().line())
                .containsExactly(first + 1);
        assertThat(fix(swapped)).isEqualTo(original);
    }

    @Tag("property")
    @Property(seed = "2", tries = 600)
    void anyDamageEndsInProblemsInsideTheFile(@ForAll @IntRange(max = 5) int file, @ForAll long seed) {
        java.util.Random random = new java.util.Random(seed);
        List<String> lines = new ArrayList<>(text(FILES.get(file)).lines().toList());
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(lines.size());
            String line = lines.get(at);
            int column = random.nextInt(line.length());
            switch (random.nextInt(4)) {
                case 0 -> lines.remove(at);
                case 1 -> lines.add(random.nextInt(lines.size()), line);
                case 2 -> lines.set(at, line.substring(0, column) + " " + line.substring(column + 1));
                default ->
                    lines.set(
                            at,
                            line.substring(0, column) + "<>&/\",-x".charAt(random.nextInt(8)) + line.substring(column));
            }
        }
        String damaged = String.join("\n", lines);
        Resource resource = FragmentTest.read(damaged);
        assertThat(resource.problems())
                .allSatisfy(problem -> assertThat(problem.origin().end())
                        .isBetween(problem.origin().start(), damaged.length()));
        assertThat(resource.instances())
                .allSatisfy(
                        instance -> assertThat(instance.profile().node().root()).isSameAs(instance.node()));
    }

    @Tag("property")
    @Property(seed = "3")
    void everyFloatReadsBackFromItsText(@ForAll int bits) {
        float value = Float.intBitsToFloat(bits * 0x9E37_79B9);
        Field field = Field.scalar("X", ScalarType.FLOAT).build();
        assertThat(ScalarParser.parse(field, NumberText.exact(value)).value()).isEqualTo(value);
    }

    private static String tagOf(String line) {
        Matcher value = VALUE_LINE.matcher(line);
        return value.matches() ? value.group(1) : "";
    }

    private static String fix(Resource resource) {
        return TextEdit.apply(
                resource.file().text(), resource.problems().get(0).fix().edits());
    }

    private static List<String> values(Resource resource) {
        return resource.instances().stream()
                .flatMap(instance -> instance.node().walk())
                .map(FieldNode::toString)
                .toList();
    }

    private static String text(String name) {
        return TestData.read(TestData.level0(name)).substring(1);
    }
}
