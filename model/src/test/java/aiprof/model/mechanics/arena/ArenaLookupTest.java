package aiprof.model.mechanics.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.source.ReadProblem;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaLookupTest {
    private static final String SPAWNS = "<Spawns><Spawn End='A' At='-50 0'/><Spawn End='B' At='50 0'/></Spawns>";

    @Test
    void everyPlaceOfEveryBuiltInArenaCanBeReached() {
        for (String name : ArenaLookup.FILES.builtIn()) {
            ArenaReachabilityCheck access = ArenaReachabilityCheck.of(
                            ArenaLookup.FILES.find(name, () -> Workspaces.of(), List.of()))
                    .orElseThrow();
            assertThat(access.spawnFaults()).as(name).isEmpty();
            assertThat(access.featureFaults()).as(name).isEmpty();
        }
        assertThat(ArenaLookup.find("open", () -> Workspaces.of())).isEmpty();
    }

    @Test
    void absentFieldsHaveDefaultsAndOrderIsFree() {
        FloorPlan plan = ArenaXml.plan(SPAWNS + "<Obstacles><Cover To='0 10' From='4,5 20'/></Obstacles>");
        assertThat(plan.width()).isEqualTo(300);
        assertThat(plan.blocks()).containsExactly(new ArenaBlock(0, 10, 4.5, 20, 12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    <Sise>100 100</Sise> | no element called <Sise>
    <Size>100</Size> | Size has 1 number, but needs 2.
    <Size>NaN 100</Size> | out of range
    <Size>5000 100</Size> | out of range
    <Size>a b</Size> | must be a number.
    <Size Wide='1'>50 50</Size> | takes no attributes
    <Version>1</Version> | has a second <Version>
    <Furniture/> | <Furniture> does not belong in <Arena>
    <Guns><Gun/></Guns> | has no At
    <Guns><Gun at='1 1'/></Guns> | no attribute called 'at'
    <Guns>two</Guns> | The text 'two'
    <Spawns><Spawn End='left' At='1 1'/></Spawns> | not one of its names
    <Description>this & that</Description> | &
    <Size>50 50</Guns> | Size
    """)
    void aMistakeIsOneProblemOnItsLineThatNeverNamesOniSplit(String line, String message) {
        assertThat(problems(ArenaXml.file(line))).singleElement().satisfies(problem -> {
            assertThat(problem.origin().line()).isEqualTo(3);
            assertThat(problem.description()).contains(message);
            assertThat(problem.description() + problem.help()).doesNotContain("OniSplit");
        });
    }

    @Test
    void theVersionMustBeGivenAndKnown() {
        assertThat(problems("<Arena/>"))
                .singleElement()
                .extracting(ReadProblem::help)
                .asString()
                .contains("<Version>1</Version>");
        assertThat(problems("<Arena><Version>2</Version><Stairs/></Arena>"))
                .singleElement()
                .extracting(ReadProblem::help)
                .asString()
                .contains("later release");
    }

    @Test
    void aLinkToTheSchemaIsNoMistake() {
        assertThat(
                        problems(
                                "<Arena xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' xsi:noNamespaceSchemaLocation='arena.xsd'><Version>1</Version></Arena>"))
                .isEmpty();
    }

    @Test
    void refusalsSayWhy() {
        assertThatThrownBy(() -> ArenaLookup.find("pilars", () -> Workspaces.of()))
                .hasMessageContaining("Did you mean pillars?");
        assertThatThrownBy(() -> ArenaXml.plan(SPAWNS + "<Obstacles><Wall From='0 -150' To='1 150'/></Obstacles>"))
                .hasMessageContaining("test.xml:3")
                .hasMessageContaining("Nobody can walk");
    }

    @Test
    void theManualsExamplesHaveNoMistakes() throws IOException {
        for (String page : List.of("duels.md", "partners.md")) {
            String example = Files.readString(
                            TestData.REPOSITORY.resolve("docs").resolve(page))
                    .split("```xml\\R", -1)[1]
                    .split("```", -1)[0];
            assertThat(problems(example)).as(page).isEmpty();
        }
    }

    private static List<ReadProblem> problems(String text) {
        return Workspaces.of("test.xml", text).resources().get(0).problems();
    }
}
