package aiprof.validators.rules.sparring;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.mechanics.arena.ArenaLookup;
import aiprof.model.mechanics.arena.ArenaXml;
import aiprof.model.profile.arena.Arena;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.source.TsvResourceReader;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.validators.finding.Finding;
import aiprof.validators.runner.Validator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnFilesTest {
    @Test
    void aNameThatLeadsNowhereIsFound() {
        String arena =
                TsvResourceReader.text(Arena.class, "warehouse.xml").replaceFirst("<Gun ", "<Gun Weapon='dk_pistl' ");
        String partner = TsvResourceReader.text(SparringPartner.class, "novice.xml")
                .replace("<Senses>", "<Class>nobody</Class><Weapons><Weapon Name='default'/></Weapons><Senses>");
        assertThat(Validator.check(Workspaces.overGame("yard.xml", arena, "rookie.xml", partner))
                        .findings())
                .extracting(Finding::rule)
                .containsExactly("missing-reference", "missing-reference");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        <Reinforcements><Reinforcement At='0 0' Fighter='brawler, weapon=none,melee=11'/></Reinforcements>|
        <Reinforcements><Reinforcement At='0 0' Fighter='player:Veteran,weapon=dk_pistol'/></Reinforcements>|
        <Reinforcements><Reinforcement At='0 0' Fighter='brawlr'/></Reinforcements>|Did you mean brawler?
        <Reinforcements><Reinforcement At='0 0' Fighter='player:vetran'/></Reinforcements>|Did you mean veteran?
        <Reinforcements><Reinforcement At='0 0' Fighter='brawler,weapon=axe'/></Reinforcements>|no weapon called
        <Reinforcements><Reinforcement At='0 0' Fighter='brawler,gun=axe'/></Reinforcements>|is not a part
        <Reinforcements><Reinforcement At='0 0' Fighter='brawler,count=2'/></Reinforcements>|is a group
        <Reinforcements><Reinforcement At='0 0' AlarmGroup='3'/></Reinforcements>|no console raises alarm group 3
        <Obstacles><Wall From='200 0' To='250 9'/></Obstacles>|outside the room
        <Patrols><Patrol/></Patrols>|no waypoints
        <Gun At='0 0'/>|Move it into <Guns>
        <Guns><Wall From='0 0' To='9 9'/></Guns>|Move it into <Obstacles>
        """)
    void anArenasMistakeIsOneFinding(String content, @Nullable String expected) {
        assertFinds(
                ArenaXml.file(
                        "<Spawns><Spawn End='A' At='-50 0'/><Spawn End='B' At='50 0'/></Spawns><Consoles><Console At='0 50'/></Consoles>"
                                + content),
                expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        Shoot|Input='Armed' Is='1'|never runs
        Shoot|Input='Ammo' Above='0'|never runs
        Reload|Input='Ammo' Below='100'|never runs
        Chase|Input='Running' Below='60'|never runs
        Chase|Input='Running' Above='60'|
        Reload|Input='Ammo' Above='0'|
        Strike|Input='Armed' Is='1'|
        """)
    void anActionIsJudgedByWhatItsInputsReadWhenItCouldStart(String action, String limits, @Nullable String expected) {
        assertFinds(
                partner("<Action><Do>" + action + "</Do><Considerations><Consider " + limits
                        + "/></Considerations></Action>"),
                expected);
    }

    @Test
    void aFieldInTheWrongPlaceIsShownItsOwn() {
        assertFinds(partner("<Action Do='Wait'/>"), "Write <Do>Wait</Do> inside it.");
        assertFinds(partner("<Action><Do>Wait</Do><AimError>1</AimError></Action>"), "Move it into <Shooting>");
    }

    private static String partner(String actions) {
        return "<Partner><Version>1</Version><Actions>" + actions + "</Actions></Partner>";
    }

    private static void assertFinds(String file, @Nullable String expected) {
        List<String> found = Validator.check(Workspaces.overGame("own.xml", file)).findings().stream()
                .map(finding -> finding.message() + " " + finding.help())
                .toList();
        if (expected == null) {
            assertThat(found).isEmpty();
        } else {
            assertThat(found).singleElement().asString().contains(expected);
        }
    }

    @Test
    void aDiffOfTheModLeavesThemOut() {
        assertThat(ModDiff.of(
                                Workspaces.of(),
                                Workspaces.of("yard.xml", TsvResourceReader.text(Arena.class, "rooftop.xml")))
                        .resources())
                .isEmpty();
    }

    @Test
    void theBuiltInOnesHaveNoFindings() {
        String[] files = Stream.of(ArenaLookup.FILES, PartnerLookup.FILES)
                .flatMap(kind -> kind.builtIn().stream()
                        .flatMap(name -> Stream.of(name + ".xml", TsvResourceReader.text(kind.model(), name + ".xml"))))
                .toArray(String[]::new);
        assertThat(Validator.check(Workspaces.of(files)).findings()).isEmpty();
    }
}
