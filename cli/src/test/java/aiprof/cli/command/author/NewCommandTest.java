package aiprof.cli.command.author;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.SAXException;

class NewCommandTest {
    private static final Path GAME = TestData.GAME.resolve("dat");
    private static Schema schema;

    @TempDir
    Path mod;

    @BeforeAll
    static void compileSchema() throws SAXException {
        schema = SchemaFactory.newDefaultInstance()
                .newSchema(TestData.REPOSITORY.resolve("schemas/oni.xsd").toFile());
    }

    static Stream<Arguments> kindsWithAndWithoutTheGame() {
        return Stream.of("character", "combat", "melee", "weapon", "spawn", "mod")
                .flatMap(kind -> Stream.of(Arguments.of(kind, true), Arguments.of(kind, false)));
    }

    @ParameterizedTest
    @MethodSource("kindsWithAndWithoutTheGame")
    void isCleanPassesItsSchemaAndFights(String kind, boolean overGame) throws SAXException, IOException {
        Map<String, String> environment = overGame ? Map.of("AIPROF_BASE", GAME.toString()) : Map.of();
        assertThat(Run.withEnvironment(environment, "new", kind, "rookie", "--in", mod)
                        .exit())
                .isZero();
        Run check = Run.withEnvironment(environment, "validate", mod, "--fail-on", "warning");
        if (!overGame && List.of("character", "weapon", "mod").contains(kind)) {
            assertThat(check.out()).as("there is no mesh to borrow").contains("[missing-mesh]", "--from");
            check = Run.of("validate", mod, "--fail-on", "warning", "--ignore", "missing-mesh");
        }
        assertThat(check.exit()).as(check.out()).isZero();
        for (Path file : TestData.filesUnder(mod).stream()
                .filter(path -> path.toString().endsWith(".xml"))
                .toList()) {
            schema.newValidator().validate(new StreamSource(file.toFile()));
        }
        Run duel = Run.withEnvironment(environment, "duel", "rookie", "default", "--in", mod, "--duels", 4);
        assertThat(duel.exit()).as(duel.err()).isZero();
    }

    @Test
    void aNewListCarriesTheGamesProfilesAndTakesFreeIds() {
        Run.of("new", "melee", "first", "--in", mod, "--base", GAME);
        Run.of("new", "melee", "second", "--from", "DOCK_Boss", "--in", mod, "--base", GAME);
        List<MeleeProfile> profiles = Workspace.load(List.of(mod), List.of()).profiles(MeleeProfile.class);
        assertThat(profiles)
                .extracting(profile -> profile.displayName() + " " + profile.meleeId())
                .containsExactly(
                        "DOCK_Guard 10",
                        "DOCK_Brawler 11",
                        "DOCK_Sniper 12",
                        "DOCK_Boss 13",
                        "first 200",
                        "second 201");
        assertThat(profiles.get(5).attacks()).hasSize(26);
    }

    @Test
    void addingToAListKeepsEveryCharacterOfIt() throws IOException {
        String before = TestData.read(TestData.level0("BINACJBOCombat.xml"))
                .replace("    </Objects>", "<!-- end -->\n    </Objects>")
                .replace("\n", "\r\n");
        Path list = Files.writeString(mod.resolve("BINACJBOCombat.xml"), before);
        assertThat(Run.of("new", "combat", "a&b", "--in", mod).exit()).isZero();
        assertThat(TestData.read(list))
                .contains("<Name>a&amp;b</Name>\r\n")
                .satisfies(after -> assertThat(after.replaceFirst("(?s)\r\n *<CMBT Id=\"9000\">.*</CMBT>", ""))
                        .isEqualTo(before));
    }

    @Test
    void withNoGameItSaysSoAndCanPatchInstead() {
        assertThat(Run.of("new", "combat", "lone", "--in", mod.resolve("list")).out())
                .contains("--patch");
        Path patches = mod.resolve("patched");
        Run.of("new", "combat", "one", "--in", patches, "--patch");
        Run.of("new", "combat", "two", "--in", patches, "--patch");
        assertThat(Workspace.load(List.of(patches), List.of(GAME)).profiles(CombatProfile.class))
                .extracting(profile -> profile.displayName() + " " + profile.combatId())
                .hasSize(7)
                .endsWith("one 100", "two 101");
    }

    @Test
    void aCopyOfTheGamesClassIsItsExport() {
        Run.of("new", "character", "twin", "--from", "dock_guard", "--in", mod, "--base", TestData.GAME.resolve("oni"));
        assertThat(mod.resolve("ONCCtwin.xml")).hasSameBinaryContentAs(TestData.level0("ONCCdock_guard.xml"));
    }

    @Test
    void partnersAndArenasAreCleanAndCanBeUsedByName() {
        Run.of("new", "partner", "rival", "--from", "player:chaser", "--in", mod);
        Run.of("new", "arena", "yard", "--in", mod);
        assertThat(Run.of("validate", mod, "--fail-on", "warning").exit()).isZero();
        assertThat(Run.of("duel", "player:rival", "default", "--arena", "yard", "--in", mod, "--duels", 2)
                        .out())
                .contains("rival", "yard");
    }

    @Test
    void neverOverwrites() throws IOException {
        Path existing = Files.writeString(mod.resolve("ONCCmine.xml"), "half-written");
        assertThat(Run.of("new", "character", "mine", "--in", mod).exit()).isEqualTo(2);
        assertThat(existing).hasContent("half-written");
        assertThat(Run.of("new", "character", "../out", "--in", mod).err()).contains("cannot name");
    }

    @Test
    void aWeaponWithNoMeshIsNotPacked(@TempDir Path out) {
        assertThat(Run.of("new", "weapon", "rifle", "--in", mod.resolve("level0_Final"))
                        .out())
                .contains("no mesh");

        Run pack = Run.of("pack", mod, "-o", out.resolve("21000Rifle"));

        assertThat(pack.exit()).isEqualTo(1);
        assertThat(pack.out() + pack.err()).contains("[missing-mesh]");
        assertThat(out).isEmptyDirectory();
    }

    private Run overGame(Object... arguments) {
        return Run.withEnvironment(
                Map.of("AIPROF_BASE", TestData.GAME_XML.toString()),
                Stream.concat(Stream.of(arguments), Stream.of("--in", mod)).toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CloseForward P PP     | 0 | in the Attacks
            StartToCrouch CS_P    | 0 | in the Attacks
            JumpBack              | 0 | in the Evades
            Retreat, Crouch       | 0 | in the Maneuvers
            CloseForward PB       | 1 | has no animation
            P PP PPK              | 1 | unlinked-follow-up
            PP                    | 1 | can only follow P
            CloseForward          | 1 | pointless-position
            P RollLeft            | 1 | wrong-list
            CloseFoward P         | 2 | Did you mean CloseForward?
            """)
    void aTechniqueGoesToItsListOrIsRefusedWithTheReason(String moves, int exit, String said) {
        Run run = overGame("new", "technique", "Fresh", "--profile", "DOCK_Boss", "--moves", moves);

        assertThat((run.out() + run.err()).replaceAll("\\s+", " ")).contains(said);
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(TestData.filesUnder(mod)).hasSize(exit == 0 ? 1 : 0);
    }

    @Test
    void aClassListsTheMovesThatItCanPerform() {
        assertThat(overGame("show", "dock_boss").out())
                .containsPattern("PP +Attack +7 +1.39 m +P\\R")
                .containsPattern("K_Front +Throw +24")
                .doesNotContain("PPK ", "PB ");
    }

    @Test
    void aCopiedWeaponsDamageIsItsOwn() {
        assertThat(overGame("new", "weapon", "mine", "--from", "dk_pistol").out())
                .contains("BINA3RAPmine_e01.xml", "BINA3RAPmine_p01.xml");

        assertThat(overGame("set", "mine", "Damage=99").out()).doesNotContain("too");

        assertThat(overGame("show", "mine").out()).contains("99");
        assertThat(overGame("show", "dk_pistol").out()).doesNotContain("99");
        assertThat(mod.resolve("BINA3RAPmine_p01.xml")).content().contains("Name=\"mine_p01\"");
    }

    @Test
    void packagesTakeIdsOfTheirOwn() {
        Set<String> ids = new HashSet<>();
        for (String name : List.of("00000First", "21000Tough", "21001Next", "31000Other", "99999Last", "unnumbered")) {
            assertThat(Run.of("new", "mod", name, "--empty", "--in", mod).out()).doesNotContain("ONCC");
            String said = Run.of("new", "melee", "x", "--patch", "--in", mod.resolve(name))
                    .out();
            String id = said.replaceAll("(?s).*Its MeleeId is (\\d+).*", "$1");

            assertThat(Integer.parseInt(id)).isBetween(1000, (int) Short.MAX_VALUE);
            assertThat(ids.add(id)).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCopyHasNoneOfTheGamesWarnings(boolean asPatch) {
        for (String name : List.of("Warden", "Keeper")) {
            overGame(Stream.of("new", "melee", name, "--from", "DOCK_Boss", "--patch=" + asPatch)
                    .toArray());
        }

        Run check = Run.of("validate", mod, "--base", TestData.GAME_XML, "--fail-on", "warning");

        assertThat(check.exit()).as(check.out()).isZero();
        assertThat(check.out()).contains("suppressed");
    }

    @Test
    void aSpawnTakesItsPartsAndSaysThatItWaitsForAScript() {
        overGame("set", "brawler", "OSD/Flags+=NotInitiallyPresent");

        assertThat(overGame("new", "spawn", "late", "--from", "brawler", "--class", "dock_bos")
                        .exit())
                .isEqualTo(1);
        assertThat(overGame(
                                "new",
                                "spawn",
                                "late",
                                "--from",
                                "brawler",
                                "--class",
                                "dock_boss",
                                "--weapon",
                                "dk_plasma",
                                "--melee",
                                "DOCK_Boss",
                                "--combat",
                                "Dock_Snipe")
                        .out())
                .contains("ai2_spawn late");

        assertThat(overGame("show", "late").out()).contains("dock_boss", "dk_plasma", "DOCK_Boss", "Dock_Snipe");
        assertThat(overGame("new", "weapon", "x", "--class", "dock_boss").err()).contains("--class is only for");
    }
}
