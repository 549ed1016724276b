package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.command.ExitCode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.Workspace;
import aiprof.validators.runner.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sample level's objects, through every command. */
class SampleLevelTest {
    private static final Path GAME = TestData.GAME.resolve("dat");
    private static final Path LEVEL = TestData.LEVEL.resolve("dat");
    private static final String PATHS = "level2_Final/BINACJBOPatrol Path.xml";

    @TempDir
    Path folder;

    @Test
    void hasNoErrorsInAnyForm() {
        List<String> fromXml = findings(TestData.LEVEL.resolve("xml"), GAME);

        assertThat(fromXml)
                .noneMatch(finding -> finding.startsWith("error"))
                .contains(
                        "warning silent-alarm Pursuit/Lost", "warning talk-animation DialogLines/DialogLine[3]/Flags");
        assertThat(findings(TestData.LEVEL.resolve("oni"), GAME)).containsExactlyInAnyOrderElementsOf(fromXml);
        assertThat(findings(LEVEL, GAME)).containsExactlyInAnyOrderElementsOf(fromXml);
        assertThat(findings(TestData.LEVEL.resolve("more/xml"), GAME, LEVEL)).isEmpty();
        assertThat(findings(TestData.LEVEL.resolve("more/oni"), GAME, LEVEL)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            patrol-65-points    ; error level-limit Points/MoveToFlag[65]
            patrol-id-missing   ; error missing-object Job/PatrolPathId
            aisa-without-onlv   ; error setups-without-level
            aisa-bad-references ; error missing-object Characters/AISACharacter[a]/FlagId, error missing-reference Characters/AISACharacter[a]/WeaponClass
            """)
    void findsEachFault(String fault, String errors) {
        assertThat(findings(TestData.ROOT.resolve("faults").resolve(fault), GAME))
                .filteredOn(finding -> finding.startsWith("error"))
                .containsExactly(errors.split(", "));
    }

    @Test
    void anIndexHasTheIdsOfALevel() throws IOException {
        Path mod = edited(PATHS, "FlagId=\"100\"", "FlagId=\"99\"");
        Path index = folder.resolve("game.index");
        Run.of("index", "--base", GAME, "--base", LEVEL, "--base", TestData.LEVEL.resolve("more/oni"), "-o", index);

        assertThat(findings(mod, index)).contains("error missing-object Points/Loop[2]/MoveToFlag[1]/FlagId");
        assertThat(TestData.read(index))
                .contains("CONSplain", "<Name>dock_night</Name>", "Function=\"call_boss\"")
                .doesNotContain("Position");
        assertThat(Workspace.load(List.of(), List.of(index))
                        .scope()
                        .presence(Reference.Target.name(ProfileKind.CHAR, "night_watch")))
                .isEqualTo(LookupResult.Outcome.OPAQUE);
    }

    @Test
    void anIndexOfTheFirstReleaseOpensAndSaysWhatItLacks() throws IOException {
        Path old = TestData.FIRST_RELEASE.resolve("two-levels.index");
        Run paths = Run.of(
                "validate", edited(PATHS, "FlagId=\"100\"", "FlagId=\"99\""), "--base", old, "--require-checked");

        assertThat(paths.exit()).isEqualTo(ExitCode.GATE_FAILED);
        assertThat(paths.out()).containsIgnoringWhitespaces("The ids of flags", "The index is too old", "0 errors");
        assertThat(findings(edited("level2_Final/BINACJBOWeapon.xml", "dk_pistol", "dk_pistle"), old))
                .contains("error missing-reference Class");
        Run.of("index", "--base", old, "-o", folder.resolve("again.index"));
        assertThat(folder.resolve("again.index")).hasSameTextualContentAs(old);
    }

    @Test
    void anAlarmNeedsAListener() throws IOException {
        Path mod = edited("level2_Final/BINACJBOConsole.xml", "(ActivateAlarm TargetId=.)\\d+", "$119");

        assertThat(findings(mod, GAME, LEVEL)).anyMatch(finding -> finding.startsWith("warning useless-event"));
        assertThat(Run.of("validate", mod, "--base", GAME).out()).containsIgnoringWhitespaces("Who hears the alarms");
    }

    @Test
    void packsOniSplitsBytes() throws IOException {
        Path packed = folder.resolve("80002Night");
        Run.of("pack", TestData.LEVEL.resolve("xml"), "-o", packed, "--base", GAME);

        for (Path oni : TestData.filesUnder(TestData.LEVEL.resolve("oni"))) {
            assertThat(packed.resolve("oni/common/level2_Final").resolve(oni.getFileName()))
                    .hasSameBinaryContentAs(oni);
        }
    }

    @Test
    void anEditBecomesAPatchWithTheSameMeaning() throws IOException {
        Path mod = edited(PATHS, "<StopLooking />", "<StopLooking /><Pause Frames=\"7\" />");
        Run set = Run.of("set", "crane_walk", "Scan/Frames=600", "--in", mod, "--base", GAME, "--base", LEVEL);
        Path packed = folder.resolve("80002Night");
        Run.of("pack", mod, "-o", packed, "--base", GAME, "--base", LEVEL);

        assertThat(set.exit()).as(set.err()).isEqualTo(ExitCode.DONE);
        assertThat(packed.resolve("patches/common/level2_Final/BINACJBOPatrol Path.oni-patch"))
                .exists();
        assertThat(Run.of("show", "BINACJBOPatrol Path", "--format", "xml", "--in", packed, "--base", LEVEL)
                        .out())
                .contains("<Scan Frames=\"600\"", "<Pause Frames=\"7\" />")
                .isEqualTo(Run.of("show", "BINACJBOPatrol Path", "--format", "xml", "--in", mod)
                        .out());
        assertThat(Run.of("diff", TestData.LEVEL.resolve("xml").resolve(PATHS), mod.resolve(PATHS))
                        .out())
                .contains("crane_walk", "900", "600");
    }

    @Test
    void anExportIsAlreadyFormatted() {
        assertThat(Run.of("fmt", "--check", TestData.LEVEL.resolve("xml"), TestData.LEVEL.resolve("more/xml"))
                        .exit())
                .isEqualTo(ExitCode.DONE);
    }

    @Test
    void aConversationWithoutLinesStaysCompilable() throws IOException {
        Path mod = edited(
                "level2_Final/BINACJBONeutral.xml",
                "(?s)<DialogLines>.*?</DialogLines>",
                "<DialogLines></DialogLines>");

        assertThat(Run.of("fmt", "--check", mod).exit()).isEqualTo(ExitCode.DONE);
        assertThat(Run.of("show", "BINACJBONeutral", "--format", "xml", "--in", mod)
                        .out())
                .contains("<DialogLines></DialogLines>");
        assertThat(Run.of("pack", mod, "-o", folder.resolve("80002Night"), "--base", GAME, "--base", LEVEL)
                        .exit())
                .isEqualTo(ExitCode.DONE);
        assertThat(folder.resolve("80002Night/oni/common/level2_Final/BINACJBONeutral.oni"))
                .exists();
    }

    @Test
    void newAddsAPatrolWithAFreeId() throws IOException {
        Path level = Files.createDirectories(folder.resolve("mod/level2_Final"));
        Run.of("new", "patrol", "roof_round", "--in", level, "--base", GAME, "--base", LEVEL);
        Run.of("new", "patrol", "quay_again", "--from", "quay_round", "--in", level, "--base", GAME, "--base", LEVEL);

        assertThat(Run.of("show", "--in", level).out())
                .containsPattern("roof_round +100 ")
                .containsPattern("quay_again +101 ")
                .contains("crane_walk");
        assertThat(findings(level, GAME, LEVEL)).allMatch(finding -> finding.startsWith("note"));
    }

    @Test
    void saysWhoAttacksWhom() {
        assertThat(Run.of("explain", "Team").out())
                .containsIgnoringWhitespaces("TCTF Attacks Syndicate and RogueKonoko on sight.");
        assertThat(Run.of("explain", "CHAR/Flags").out())
                .containsIgnoringWhitespaces("NotInitiallyPresent It does not appear");
        assertThat(Run.of("show", "quay_guard", "--in", LEVEL).out())
                .contains("attacks the player (Konoko) on sight", "Patrol on path 1, quay_round");
        assertThat(Run.of("show", "clerk", "--in", LEVEL).out()).doesNotContain("on sight");
    }

    /** A mod of one of the level's files, with the first match of a pattern replaced. */
    private Path edited(String file, String pattern, String replacement) throws IOException {
        Path mod = Files.createTempDirectory(folder, "mod");
        Files.createDirectories(mod.resolve(file).getParent());
        Files.writeString(
                mod.resolve(file),
                TestData.read(TestData.LEVEL.resolve("xml").resolve(file)).replaceFirst(pattern, replacement));
        return mod;
    }

    private static List<String> findings(Path mod, Path... base) {
        return Validator.check(Workspace.load(List.of(mod), List.of(base))).findings().stream()
                .map(finding -> (finding.severity().label() + " " + finding.rule() + " " + finding.field()).strip())
                .toList();
    }
}
