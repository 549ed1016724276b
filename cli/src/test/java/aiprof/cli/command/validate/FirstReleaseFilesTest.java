package aiprof.cli.command.validate;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.cli.command.ExitCode;
import aiprof.model.testing.TestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What users stored with aiprof 0.1.0 opens whole. */
class FirstReleaseFilesTest {
    private static final Path STORED = TestData.FIRST_RELEASE;
    private static final Path ARENA = STORED.resolve("yard.xml");
    private static final Path PARTNER = STORED.resolve("rookie.xml");

    @TempDir
    Path folder;

    @Test
    void everySettingAndTheBaselineApply() {
        Mod mod = new Mod(TestData.copy(STORED, folder).resolve("every-key"));
        mod.write("level0_Final/ONCCaccepted.xml", Mod.farSighted());
        mod.write("level0_Final/ONCCslow.xml", slowAndSharpEared(Mod.sample(Mod.GUARD)));
        mod.write("drafts/ONCCdraft.xml", slowAndSharpEared(Mod.farSighted()));
        mod.write("old/ONCCbroken.xml", "<Oni>");
        mod.write("ONCCbroken.backup.xml", "<Oni>");

        Run run = mod.asJson();

        assertThat(Mod.json(run).get("findings")).hasSize(2);
        assertThat(Mod.found(run, Mod.SIGHT)).containsExactly("note ONCCdraft.xml");
        assertThat(Mod.found(run, "odd-delay")).containsExactly("note ONCCslow.xml");
        assertThat(Mod.json(run).at("/summary/baseline").asInt()).isEqualTo(1);
        assertThat(run.exit()).as("a note fails").isEqualTo(ExitCode.GATE_FAILED);
        assertThat(mod.validate("--fail-on", "error").exit())
                .as("the base leaves no gap")
                .isZero();

        mod.write("level0_Final/ONCCdock_guard.oni-patch", """
                @XML_TOOLS Version "2.0"
                @CUSTOM_CODE
                <code>
                $xmlData = $xmlData;
                </code>
                """);
        Run withGap = mod.asJson("--fail-on", "error");
        assertThat(Mod.json(withGap).at("/summary/errors").asInt()).isZero();
        assertThat(withGap.exit()).as("a gap fails").isEqualTo(ExitCode.GATE_FAILED);
    }

    @Test
    void anIndexIsWrittenAgainWithNothingLost() {
        Run.of("index", "--base", STORED.resolve("plain.index"), "-o", folder.resolve("plain"));
        Run.of("index", "--base", STORED.resolve("values.index"), "--values", "-o", folder.resolve("values"));

        assertThat(folder.resolve("plain")).hasSameTextualContentAs(STORED.resolve("plain.index"));
        assertThat(folder.resolve("values")).hasSameTextualContentAs(STORED.resolve("values.index"));
    }

    @Test
    void anArenaAndAPartnerAreReadWithNoFinding() {
        JsonNode report = Mod.json(Run.of("validate", ARENA, PARTNER, "--format", "json"));

        assertThat(report.at("/summary/files").asInt()).isEqualTo(2);
        assertThat(report.get("findings")).isEmpty();
    }

    @Test
    void thePartnerFightsInTheArenaOverTheIndexAsOverTheGame() {
        JsonNode overIndex = fight(STORED.resolve("values.index"));

        assertThat(overIndex.get("arena").asText()).isEqualTo("yard");
        assertThat(overIndex.get("frames").asLong())
                .isPositive()
                .isEqualTo(fight(TestData.GAME_XML).get("frames").asLong());
    }

    private JsonNode fight(Path base) {
        return Mod.json(Run.of(
                "duel",
                "brawler",
                PARTNER,
                "--arena",
                ARENA,
                "--in",
                folder,
                "--base",
                base,
                "--duels=4",
                "--format=json"));
    }

    private static String slowAndSharpEared(String xml) {
        return Mod.with(Mod.with(xml, "DeadMakeSureDelay", "999"), "EarshotRadius", "500");
    }
}
