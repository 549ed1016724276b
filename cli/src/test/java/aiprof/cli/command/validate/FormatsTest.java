package aiprof.cli.command.validate;

import static aiprof.cli.command.validate.Mod.GUARD;
import static aiprof.cli.command.validate.Mod.SIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.JsonSchemas;
import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.StringReader;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class FormatsTest {
    private static final String FILE = "my mod, 100%/" + GUARD;

    @TempDir
    Path folder;

    Mod mod;

    @BeforeEach
    void plant() {
        mod = new Mod(folder);
        mod.write(FILE, Mod.farSighted());
    }

    @Test
    void jsonFollowsItsSchema() {
        JsonNode report = JsonSchemas.checked("validate", run("json").out());

        assertThat(report.at("/findings/0/file").asText()).endsWith(FILE);
        assertThat(report.at("/findings/0/line").asInt()).isEqualTo(236);
        assertThat(report.at("/findings/0/field").asText()).isEqualTo("AIConstants/VisionConstants/PeripheralDistance");
        assertThat(report.at("/findings/0/fix/edits/0/replacement").asText()).isEqualTo("300");
        JsonSchemas.checked(
                "validate",
                Run.of("validate", TestData.MODS, "--base", TestData.GAME.resolve("dat"), "--format", "json")
                        .out());
    }

    @Test
    void sarifHasHelpFixesAndARelativeUri() {
        JsonNode run = JsonSchemas.parse(run("sarif").out()).at("/runs/0");
        JsonNode place = run.at("/results/0/locations/0/physicalLocation");

        assertThat(URI.create(place.at("/artifactLocation/uri").asText()).getPath())
                .isEqualTo(FILE);
        assertThat(place.at("/region/startLine").asInt()).isEqualTo(236);
        assertThat(run.at("/tool/driver/rules/0/help/markdown").asText()).contains("CentralDistance");
        assertThat(run.at("/results/0/fixes/0/artifactChanges/0/replacements/0/deletedRegion"))
                .isEqualTo(place.get("region"));
    }

    @Test
    void githubEscapesItsProperties() {
        assertThat(run("github").out())
                .startsWith("::error file=my mod%2C 100%25/" + GUARD + ",line=236,endLine=236,col=")
                .contains(",title=aiprof " + SIGHT + "::PeripheralDistance 900");
    }

    @Test
    void fingerprintsSurviveMovedLinesAndDifferBetweenFiles() {
        JsonNode first = JsonSchemas.parse(run("gitlab").out()).get(0);
        mod.write(FILE, Mod.farSighted().replace("<Oni>", "<Oni>\n\n").replace(">900<", ">901<"));
        mod.write("other/" + GUARD, Mod.farSighted());
        JsonNode second = JsonSchemas.parse(run("gitlab").out());

        assertThat(first.at("/location/path").asText()).isEqualTo(FILE);
        assertThat(second.at("/0/location/lines/begin").asInt()).isEqualTo(238);
        assertThat(second.at("/0/fingerprint"))
                .isEqualTo(first.get("fingerprint"))
                .isNotEqualTo(second.at("/1/fingerprint"));
    }

    @Test
    void junitFailsOnlyWhatFailsTheRun() throws Exception {
        assertThat(xml(run("junit")).getDocumentElement().getAttribute("failures"))
                .isEqualTo("1");

        mod.write(FILE, Mod.sample(GUARD));
        Document clean = xml(run("junit"));
        assertThat(clean.getDocumentElement().getAttribute("failures")).isEqualTo("0");
        assertThat(clean.getElementsByTagName("testcase").getLength()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "github", "gitlab", "junit"})
    void everyFormatSaysWhyAnUncheckedRunFails(String format) {
        mod.write(FILE, Mod.sample(GUARD));
        Run run = mod.validate("--format", format, "--require-checked");

        assertThat(run.exit()).isOne();
        assertThat(run.out()).contains("dock_animations");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "github", "gitlab", "junit"})
    void aNameStaysTextInEveryFormat(String format) throws Exception {
        String technique = "<Technique><Name>%s</Name><Moves><Attack Type=\"P\" /></Moves></Technique>\n";
        String plain = technique.replace("%s", "Jab").repeat(32);
        mod.write(
                Mod.MELEE,
                "<MELE><Attacks>\n" + plain
                        + technique.replace("%s", "%0A %s &lt;b> \"'&#10;::error::x \u009B2J [a](b) {0}")
                        + "</Attacks></MELE>");
        mod.write("BINACJBOescape.xml", "<MELE><Name>\u001B[2J</Name></MELE>");

        Run run = Run.of("validate", folder, "--format", format);

        assertThat(run.exit()).isOne();
        assertThat(run.out())
                .contains("too-many-techniques")
                .doesNotContain("\u001B", "\u009B")
                .doesNotContainPattern("(?m)^\\s*::error::x");
        switch (format) {
            case "json" ->
                assertThat(JsonSchemas.checked("validate", run.out()).findValuesAsText("field"))
                        .anyMatch(field -> field.contains("%0A %s <b> \"'\n::error::x"));
            case "sarif" ->
                assertThat(JsonSchemas.parse(run.out()).findValuesAsText("text"))
                        .anyMatch(text -> text.contains("\\[a\\](b) {{0}}"));
            case "gitlab" ->
                assertThat(JsonSchemas.parse(run.out()).findValuesAsText("description"))
                        .anyMatch(text -> text.contains("%0A %s <b>"));
            case "github" -> assertThat(run.out()).contains("%250A %25s <b>");
            case "junit" ->
                assertThat(xml(run).getDocumentElement().getTextContent()).contains("%0A %s <b>");
            default -> assertThat(run.out()).contains("\\u009b2J");
        }
    }

    private Run run(String format) {
        return Run.withEnvironment(
                Map.of("CI_PROJECT_DIR", folder.toString()), "validate", folder, "--select", SIGHT, "--format", format);
    }

    private static Document xml(Run run) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(run.out())));
    }
}
