package aiprof.cli.command.validate;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Zips;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackagesTest {
    private static final Path DAT = TestData.GAME.resolve("dat");
    private static final String HEADER = "@XML_TOOLS Version \"2.0\"\n";

    @TempDir
    static Path indexes;

    @BeforeAll
    static void makeIndexes() {
        Run.of("index", "--base", DAT, "--values", "-o", indexes.resolve("values"));
        Run.of("index", "--base", DAT, "-o", indexes.resolve("plain"));
    }

    static Stream<Arguments> expected() {
        return TestData.rows(TestData.MODS.resolve("expected.tsv")).stream()
                .map(row -> Arguments.of(row[0], row[1], row[2]));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("expected")
    void eachSampleComesOutAsListed(String packages, String outcome, String file) {
        List<Path> paths =
                Stream.of(packages.split(",")).map(TestData.MODS::resolve).toList();

        for (Path base : List.of(DAT, indexes.resolve("values"))) {
            JsonNode report = validate(paths, base);
            assertThat(files(report, "error"))
                    .hasSize(outcome.equals("error") ? 1 : 0)
                    .allMatch(path -> path.endsWith(file));
            assertThat(report.get("notChecked").findValuesAsText("file"))
                    .hasSize(outcome.equals("not-checked") ? 1 : 0)
                    .allMatch(path -> path.endsWith(file));
            if (outcome.equals("warning")) {
                assertThat(messages(report, "replaced-file"))
                        .singleElement()
                        .asString()
                        .contains("21750KeenGuards ships", "loses Health")
                        .doesNotContain("Distance");
            }
        }
        if (!Files.exists(paths.get(0).resolve("patches"))) {

            assertThat(files(validate(paths, indexes.resolve("plain")), "error"))
                    .isEqualTo(files(validate(paths, DAT), "error"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"22000DoubleHealth", "51800NoSweeps"})
    void aDuelNamesAPatchThatDidNotTakeEffect(String mod) {
        Run run = Run.of(
                "duel",
                "boss_unarmed",
                "brawler",
                "--in",
                TestData.MODS.resolve(mod),
                "--base",
                DAT,
                "--duels",
                2,
                "--format",
                "json");
        assertThat(run.out()).contains(".oni-patch:2 did not take its full effect");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,crlf", "UTF-8,cr", "UTF-16LE,crlf", "UTF-16BE,lf"})
    void aPatchAndModInfoMeanTheSameHoweverTheyAreSaved(String charset, String lineEnd, @TempDir Path folder)
            throws IOException {
        Path tidy = TestData.MODS.resolve("21100AlertGuards");
        Path saved = TestData.copy(tidy, folder.resolve("21100AlertGuards"));
        for (Path file : TestData.filesUnder(saved)) {
            String end = " " + lineEnd.replace("cr", "\r").replace("lf", "\n");
            Files.write(
                    file, ("\uFEFF" + TestData.read(file).lines().collect(Collectors.joining(end))).getBytes(charset));
        }
        assertThat(validate(List.of(saved), DAT).findValuesAsText("message"))
                .isEqualTo(validate(List.of(tidy), DAT).findValuesAsText("message"));
        assertThat(Run.of("diff", tidy, saved, "--base", DAT).err()).startsWith("No differences.");
    }

    @Test
    void aPatchWithNoBaseIsNotAPass() {
        Path mod = TestData.MODS.resolve("21900WideEyes");
        assertThat(Run.of("validate", mod).exit()).isZero();
        assertThat(Run.of("validate", mod, "--require-checked").exit()).isOne();
    }

    @Test
    void onlyThePatchedGuardUsesThePatchsTechnique() {
        Run run = Run.of(
                "duel",
                "guard_unarmed@" + TestData.MODS.resolve("21100AlertGuards"),
                "guard_unarmed",
                "--in",
                DAT,
                "--duels",
                20,
                "--format",
                "json");
        JsonNode fighters = Mod.json(run).get("fighters");
        assertThat(fighters.get(1).toString()).doesNotContain("Thrust kick");
        assertThat(fighters.get(0).get("techniques"))
                .filteredOn(technique -> technique.get("name").asText().equals("Thrust kick"))
                .singleElement()
                .satisfies(technique -> {
                    assertThat(technique.get("chosen").asInt()).isPositive();
                    assertThat(technique.get("file").asText() + ":" + technique.get("line"))
                            .endsWith("Melee Profile.oni-patch:4");
                });
        assertThat(Run.of(
                                "duel",
                                "veteran_pistol",
                                "guard_pistol",
                                "--in",
                                TestData.MODS.resolve("21000DockVeteran"),
                                "--base",
                                DAT,
                                "--duels",
                                4)
                        .exit())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "^,81400NightShift/",
        "common/,''",
        "level1_Final,LEVEL1_final/level1_Final/more",
        "/,\\\\",
        "Mod_Info.cfg,readme.txt",
        "^oni/common/,''"
    })
    void anUntidyZipGivesWhatTheTidyFolderDoes(String pattern, String replacement, @TempDir Path folder)
            throws IOException {
        Path tidy = TestData.MODS.resolve("81400NightShift");
        Map<String, byte[]> entries = Zips.entries(tidy, name -> name.replaceAll(pattern, replacement));
        entries.put("__MACOSX/oni/._ONCCdock_guard.oni", new byte[9]);
        entries.put("plain/common/tool/settings.xml", new byte[9]);
        Path zip = Files.write(folder.resolve("81400NightShift.zip"), Zips.of(entries));
        assertThat(validate(List.of(zip), DAT).findValuesAsText("message"))
                .isNotEmpty()
                .isEqualTo(validate(List.of(tidy), DAT).findValuesAsText("message"));
    }

    @Test
    void aFaultAtAnUntouchedFieldIsOnTheLineThatCausesIt(@TempDir Path folder) {
        Mod mod = new Mod(folder);
        mod.write("ONCCdock_guard.oni-patch", HEADER + set("Health", "90") + set("CentralDistance", "50"));
        assertThat(lines(mod.asJson("--base", DAT), Mod.SIGHT)).containsExactly("ONCCdock_guard.oni-patch:3");
        assertThat(lines(mod.asJson("--base", TestData.GAME_XML), Mod.SIGHT))
                .containsExactly("ONCCdock_guard.oni-patch:3");
    }

    @Test
    void aFaultThatTheTargetHadIsNotThePatchs(@TempDir Path folder) {
        Mod mod = new Mod(folder.resolve("mod"));
        String faulty = Mod.with(Mod.farSighted(), "FightModeTimer", "soon");
        Path target = new Mod(folder.resolve("game")).write(Mod.GUARD, faulty);
        mod.write("ONCCdock_guard.oni-patch", HEADER + set("Health", "90"));
        assertThat(Mod.json(mod.asJson("--base", target)).get("findings")).isEmpty();
        mod.write(Mod.GUARD, faulty);
        assertThat(lines(mod.asJson(), Mod.SIGHT)).singleElement().asString().startsWith(Mod.GUARD);
        assertThat(lines(mod.asJson(), "bad-number")).singleElement().asString().startsWith(Mod.GUARD);
    }

    @Test
    void aPatchThatOverfillsAListOrRemovesAUsedProfileIsBlamed(@TempDir Path folder) {
        Mod mod = new Mod(folder);
        String technique = Mod.sample(Mod.MELEE)
                .replaceFirst("(?s).*?(<Technique>.*?</Technique>).*", "$1")
                .replaceAll("\\s+", " ");
        mod.write(
                "level0_Final/BINACJBOMelee Profile.oni-patch",
                HEADER
                        + "@REMOVE_NODES XPathExpression \"//MELE[OSD/MeleeId=11]\"\n@ADD_INSIDE_NODES XPathExpression \"//MELE[OSD/MeleeId=13]/OSD/Attacks\"\n<xml>\n"
                        + (technique + "\n").repeat(7) + "</xml>\n");
        Run run = mod.asJson("--base", DAT);
        assertThat(lines(run, "dropped-profile")).containsExactly("BINACJBOMelee Profile.oni-patch:2");
        assertThat(lines(run, "too-many-techniques"))
                .singleElement()
                .asString()
                .startsWith("BINACJBOMelee Profile.oni-patch:");
    }

    @Test
    void aSourceAndItsBinaryAreOneResourceAndMustAgree(@TempDir Path folder) {
        Mod mod = new Mod(TestData.copy(TestData.GAME.resolve("oni"), TestData.copy(TestData.GAME_XML, folder)));
        assertThat(Mod.json(mod.asJson()).get("findings").findValuesAsText("rule"))
                .isEqualTo(Mod.json(Run.of("validate", TestData.GAME_XML, "--format", "json"))
                        .get("findings")
                        .findValuesAsText("rule"));
        mod.write("level0_Final/" + Mod.GUARD, Mod.with(Mod.sample(Mod.GUARD), "Health", "120"));
        assertThat(messages(Mod.json(mod.asJson()), "stale-binary"))
                .singleElement()
                .asString()
                .contains("Health 120 (not 80)");
    }

    private static String set(String tag, String value) {
        return "@COMMAND Options \"--replace-all-values -n '" + value + "' -e '" + tag + "'\"\n";
    }

    private static JsonNode validate(List<Path> paths, Path base) {
        return Mod.json(Run.of(Stream.concat(Stream.of("validate", "--format", "json", "--base", base), paths.stream())
                .toArray()));
    }

    private static List<String> files(JsonNode report, String severity) {
        return findings(report, "severity", severity)
                .map(finding -> finding.get("file").asText())
                .toList();
    }

    private static List<String> messages(JsonNode report, String rule) {
        return findings(report, "rule", rule)
                .map(finding -> finding.get("message").asText())
                .toList();
    }

    private static List<String> lines(Run run, String rule) {
        return findings(Mod.json(run), "rule", rule)
                .map(finding -> Path.of(finding.get("file").asText()).getFileName() + ":" + finding.get("line"))
                .toList();
    }

    private static Stream<JsonNode> findings(JsonNode report, String name, String value) {
        return report.get("findings").findParents("rule").stream()
                .filter(finding -> finding.get(name).asText().equals(value));
    }
}
