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
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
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
}
