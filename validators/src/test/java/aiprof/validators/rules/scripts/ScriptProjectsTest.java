package aiprof.validators.rules.scripts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.Fix;
import aiprof.model.source.TextEdit;
import aiprof.model.source.UsageException;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.FindingHiddenReason;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.policy.Baseline;
import aiprof.validators.policy.Project;
import aiprof.validators.policy.RuleSelection;
import aiprof.validators.policy.SuppressionComments;
import aiprof.validators.rules.RuleCatalog;
import aiprof.validators.rules.RuleTopic;
import aiprof.validators.runner.ProjectValidator;
import aiprof.validators.runner.Validator;
import aiprof.validators.testing.Mod;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scripts among a level's objects, over a game, and under a project's settings. */
class ScriptProjectsTest {
    private static final List<Path> GAME_WITH_SCRIPTS =
            List.of(TestData.GAME_XML, TestData.LEVEL.resolve("xml"), TestData.LEVEL.resolve("bsl"));

    @TempDir
    Path folder;

    private final List<Path> base = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ai2_kill except nobody | error dangling-argument | every AI dies",
                "ai2_forget nobody | error dangling-argument | every AI forgets",
                "ai2_passive player 1 | warning dangling-argument | the player",
                "ai2_forget clerk player | warning dangling-argument | forgets everyone",
                "ai2_passive 0 1 | warning dangling-argument | the player",
                "chr_delete 7 | warning dangling-argument | script id 7",
                "ai2_neutralbehavior clerk small_talk | warning dangling-argument | conversation",
                "turret_deactivate -1 | warning dangling-argument | turret",
                "chr_giveweapon clerk ONWCdk_pistol | warning dangling-argument | Did you mean dk_pistol?",
                "chr_animate clerk moonwalk | warning dangling-argument | animation",
                "ai2_skill_select dock_gard dk_pistol | warning dangling-argument | Did you mean dock_guard?",
                "ai2_dopath clerk quay_round | note path-not-job | forgets it"
            })
    void anArgumentIsLookedUp(String line, String finding, String text) throws IOException {
        level("func void extra(void)\n{\n" + line + "\n}\n");

        assertThat(check().findings())
                .filteredOn(found -> !found.rule().equals("never-called"))
                .singleElement()
                .satisfies(found -> {
                    assertThat(found.severity().label() + " " + found.rule()).isEqualTo(finding);
                    assertThat(found.message() + found.help()).contains(text);
                    assertThat(found.origin().line()).isEqualTo(3);
                });
    }

    @Test
    void wordsThatStandForAllOrNoneNameNothing() throws IOException {
        level(
                "func main2 { ai2_kill(\"except\", \"clerk\"); console_activate(-1); ai2_doalarm(\"clerk\", 0); target_set(1, 0); chr_delete(0); }");

        assertThat(rules()).containsExactly("never-called");
    }

    @Test
    void whatNoScriptStartsIsNoted() throws IOException {
        level("");
        edit("dock_main.bsl", "ai2_spawn(\"harbour_boss\");", "");
        edit("dock_main.bsl", "trigvolume_enable(\"arena\", 1);", "");
        edit("dock_boss.bsl", "chr_teleport harbour_boss 110", "");

        assertThat(rules()).containsExactlyInAnyOrder("never-spawned", "never-activated", "unused-flag");
    }

    @Test
    void aSyntaxMistakeHidesNoFindingThatItHasNoBearingOn() throws IOException {
        level(
                "stray line -1\nfunction broken { while (1) { trigvolume_enable(arena, 1); } }\nfunc patrolscript0002 {}");
        edit("dock_main.bsl", "ai2_spawn(\"harbour_boss\");", "");
        edit("dock_main.bsl", "trigvolume_enable(\"arena\", 1);", "");
        edit("dock_ai.bsl", "patrolscript0002", "unused");
        edit("../../xml/level2_Final/BINACJBOConsole.xml", "<ActivateConsole TargetId=\"3\" />", "");

        assertThat(rules())
                .containsExactlyInAnyOrder(
                        "script-syntax",
                        "script-syntax",
                        "script-syntax",
                        "never-spawned",
                        "never-activated",
                        "unfit-function");
    }

    @Test
    void aMisspeltSpawnIsOneFinding() throws IOException {
        level("");
        edit("dock_main.bsl", "ai2_spawn(\"harbour_boss\");", "ai2_spwan(\"harbour_boss\");");

        assertThat(rules()).containsExactly("unknown-function");
    }

    @Test
    void usesAreKnownInBothDirections() throws IOException {
        level("");
        Workspace workspace = project().load();
        ResourceInstance clerk = workspace
                .scripts()
                .ofMod()
                .get(0)
                .find(Reference.Target.name(ProfileKind.CHAR, "clerk"))
                .orElseThrow();

        assertThat(workspace.references().usesOf(clerk))
                .extracting(use -> use.reference().at().sourceRange().line())
                .containsExactly(37, 38, 39);
        assertThat(workspace.references().usesOf(Reference.Target.function("second_wind")))
                .singleElement()
                .matches(use -> use.entry().isScript());
        assertThat(workspace.references().usesOf(Reference.Target.function("call_boss")))
                .singleElement()
                .matches(use -> use.entry().name().equals("BINACJBOConsole"));
    }

    @Test
    void aFolderOfNoKnownLevelHasItsLanguageCheckedAndItsNamesListed() throws IOException {
        write("mod/quay/main.bsl", "func main { ai2_spawn(\"nobody\"); sleep 1.5; }");

        assertThat(rules()).containsExactly("type-mismatch");
        assertThat(check().notChecked())
                .singleElement()
                .matches(item -> item.reason().contains("level is not known"));
    }

    @Test
    void theProjectGivesALevelAndAPatchedEnginesCommands() throws IOException {
        base.addAll(List.of(TestData.GAME_XML, TestData.LEVEL.resolve("xml")));
        write(
                "mod/quay/main.bsl",
                "func main { ai2_spawn(\"nobody\"); d_fast = d_health(\"a\"); d_any(1, 2); d_health(1); chr_who(); }");
        write("mod/aiprof.toml", """
                [scripts]
                declare = ["int d_health(string)", "d_any", "var bool d_fast", "chr_who"]
                levels = { Quay = 2 }
                """);

        assertThat(rules()).containsExactly("dangling-argument", "argument-type");
    }

    @Test
    void assetsAreListedAsNotCheckedUntilTheProjectTrustsThem() throws IOException {
        write(
                "mod/quay/main.bsl",
                "func main { sound_music_start(mus_quay); env_show(3, 1); sound_music_stop(mus_quay); }");
        assertThat(check().notChecked())
                .singleElement()
                .matches(item -> item.reason().startsWith("The sounds and geometry ids that"));

        write("mod/aiprof.toml", "[scripts]\ntrust-assets = true\n");
        assertThat(check().notChecked()).isEmpty();
    }

    @Test
    void aWrongDeclarationIsRefusedWithItsLine() throws IOException {
        write("mod/aiprof.toml", "[scripts]\ndeclare = [\"d_health(text)\"]\n");

        assertThatThrownBy(this::project).isInstanceOf(UsageException.class).hasMessageContaining("aiprof.toml:2");
    }

    @Test
    void anOnlvGivesAFolderItsLevelAheadOfTheRetailNames() throws IOException {
        write("mod/lab/main.bsl", "func main {}");
        write("mod/level30_Final/ONLVmine.xml", "<Oni><ONLV id=\"0\"><Name>Lab</Name></ONLV></Oni>");

        assertThat(project().load().scripts().ofMod().get(0).level()).contains(30);
    }

    @Test
    void theGamesOwnFaultsAreInherited() throws IOException {
        game("func main\n{\noutro\nhelper();\n}\n");
        write("mod/lab/MAIN.bsl", "# mine\nfunc main\n{\noutro\nintro\nhelper();\n}\n");

        assertThat(check().findings())
                .singleElement()
                .matches(finding -> finding.origin().text().equals("intro"));
        assertThat(check().hidden()).containsEntry(FindingHiddenReason.INHERITED, 1);
    }

    @ParameterizedTest
    @CsvSource({"mod/IGMD/lab", "mod/bsl/common/LAB", "mod/edits"})
    void aCopyOfTheGamesMainMayUseTheGamesOtherFiles(String place) throws IOException {
        write(place + "/Lab_Main.bsl", "func main { start_fight(); wave = 2; ai2_spwan(0); }");
        assertThat(check().findings())
                .singleElement()
                .matches(finding -> finding.origin().text().equals("ai2_spwan"));
        assertThat(check().notChecked()).anyMatch(item -> item.reason().contains("other scripts"));

        for (String other : List.of("lab_cutscene", "lab_level_logic", "particle_scripts")) {
            write(place + "/" + other + ".bsl", "");
        }
        assertThat(rules()).containsExactly("unknown-function", "undeclared-variable", "unknown-function");
    }

    @Test
    void aMisspeltSleepIsReportedWithoutTheGamesOtherFiles() throws IOException {
        write("mod/lab/lab_cutscene.bsl", "func intro {\nslep 60\nSleep 60\nsleep60\nsleeper\n}");

        assertThat(check().findings())
                .extracting(finding -> finding.origin().line())
                .containsExactly(2, 3, 4);
    }

    @Test
    void aScenarioWithItsOwnMainReplacesTheFolderAndAnAddonDoesNot() throws IOException {
        game("func main {}");
        write("mod/90000Story/bsl/common/lab/story.bsl", "func main { helper(); }");
        assertThat(rules()).containsExactly("unknown-function");

        write("mod/90000Story/Mod_Info.cfg", "HasBSL -> Addon\n");
        assertThat(rules()).containsExactly("duplicate-definition");
    }

    @Test
    void eachPlatformLoadsItsOwnFilesWithTheCommonAndTheGlobalOnes() throws IOException {
        write("mod/bsl/common/global/shared.bsl", "func shared { sleep 0.5; }");
        write("mod/bsl/common/dock/main.bsl", "func main { keys(); shared(); typo(); }");
        write("mod/bsl/win_only/dock/win.bsl", "func keys {}");
        write("mod/bsl/mac_only/dock/mac.bsl", "func keys {}");
        write("mod/bsl/common/dock/old/main.bsl", "func main {}");

        assertThat(rules()).containsExactly("unknown-function", "script-not-loaded", "type-mismatch");
    }

    @Test
    void aScriptThatIsNamedAloneIsCheckedWithItsNeighbours() throws IOException {
        write("mod/dock/main.bsl", "func main { sleep 0.5; }");
        write("mod/dock/extra.bsl", "func extra { main(); mian(); }");
        Workspace workspace = Workspace.load(List.of(folder.resolve("mod/dock/extra.bsl")), List.of());

        assertThat(Validator.check(workspace).findings())
                .singleElement()
                .matches(finding -> finding.origin().text().equals("mian"));
    }

    @Test
    void aFunctionThatTheGamesScriptCallsIsMissedInTheFileThatReplacesItsOwn() throws IOException {
        game("func main { helper(); }");
        write("mod/lab/extra.bsl", "func extra {}");
        write("mod/lab/helper.bsl", "func other {}");

        assertThat(Mod.found(check(), "dropped-script-name")).containsExactly("error helper.bsl");
    }

    @Test
    void aVariableThatTheGamesScriptReadsIsMissed() throws IOException {
        game("func main\n{\nif (alarms eq 0) helper()\n}\n");
        write("game/GameDataFolder/IGMD/lab/helper.bsl", "var int alarms = 0;\nfunc helper {}");
        write("mod/lab/helper.bsl", "func helper {}");

        assertThat(Mod.found(check(), "dropped-script-name")).containsExactly("error helper.bsl");
    }

    @Test
    void aFunctionThatOnlyTheGamesObjectsCallIsMissed() throws IOException {
        base.addAll(GAME_WITH_SCRIPTS);
        write(
                "mod/dock_night/dock_boss.bsl",
                TestData.read(TestData.LEVEL.resolve("bsl/dock_night/dock_boss.bsl"))
                        .replace("arena_left", "arena_gone"));

        assertThat(check().findings())
                .filteredOn(finding -> finding.rule().equals("dropped-script-name"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains("'arena_left'"));
    }

    @ParameterizedTest
    @CsvSource({"0,0,1", "0,1,0", "9,9,0"})
    void aConsoleWithTheId0CannotBeNamedForAnAlarm(int id, int argument, int warnings) throws IOException {
        level("func void extra(void)\n{\nai2_doalarm clerk " + argument + "\n}\n");
        String consoles = "mod/xml/level2_Final/BINACJBOConsole.xml";
        write(consoles, Mod.with(Files.readString(folder.resolve(consoles)), "ConsoleId", id));

        assertThat(check().findings())
                .filteredOn(finding -> finding.message().contains("nearest alarm console"))
                .hasSize(warnings);
    }

    @Test
    void aListThatDropsWhatTheGamesScriptsNameIsReported() throws IOException {
        base.addAll(GAME_WITH_SCRIPTS);
        write(
                "mod/level2_Final/BINACJBOCharacter.xml",
                TestData.read(TestData.LEVEL.resolve("xml/level2_Final/BINACJBOCharacter.xml"))
                        .replace(">clerk<", ">teller<"));

        assertThat(check().findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("dropped-script-name");
            assertThat(finding.message()).contains("'clerk'");
        });
    }

    @Test
    void commentsSilenceALineAFunctionOrAFile() throws IOException {
        write("mod/dock/main.bsl", """
                # aiprof: ignore-file developer-only
                func main
                {
                    # aiprof: ignore unknown-function (a patched engine has it)
                    d_one();
                    d_two(); # aiprof: ignore unknown-function
                    d_three();
                    chr_who();
                    # aiprof: ignore type-mismatch
                    sleep 1
                }
                # aiprof: ignore unknown-function
                func other { d_four();
                    d_five(); }
                """);
        List<Finding> findings = check().findings();

        assertThat(findings)
                .extracting(finding -> finding.rule() + ":" + finding.origin().line())
                .containsExactlyInAnyOrder("unknown-function:7", "unused-suppression:9");
        Fix silence = SuppressionComments.silencing(findings.stream()
                        .filter(finding -> finding.origin().line() == 7)
                        .findFirst()
                        .orElseThrow())
                .orElseThrow();
        write("mod/dock/main.bsl", TextEdit.apply(silence.file().text(), silence.edits()));
        assertThat(rules()).containsExactly("unused-suppression");
    }

    @Test
    void aBaselineSurvivesMovedLinesAndHidesNoOtherMistake() throws IOException {
        write("mod/dock/main.bsl", "func main { d_one(); }");
        Baseline baseline = Baseline.update(
                project(),
                Optional.of(folder.resolve("baseline.json")),
                check(),
                project().load().files(),
                rule -> true);

        write("mod/dock/main.bsl", "\n\nfunc main { win(); d_one(); }");
        assertThat(baseline.hide(check(), List.of()).findings()).isEmpty();
        write("mod/dock/main.bsl", "func main { d_two(); }");
        assertThat(baseline.hide(check(), List.of()).findings()).hasSize(1);
    }

    /** Each file's name and each different token takes its bytes and one more. */
    @ParameterizedTest
    @CsvSource({"0,0", "1,1"})
    void aLevelsTextsMayTakeExactly32KiB(int surplus, int findings) throws IOException {
        int room = 32 * 1024 - "main.bsl func main { dmsg ; } more.bsl other ".length();
        List<String> words = new ArrayList<>();
        for (; room > 200; room -= 101) {
            words.add("w%099d".formatted(words.size()));
        }
        String calls = words.stream().map(word -> "dmsg " + word + ";").collect(Collectors.joining());
        write("mod/dock/main.bsl", "func main {" + calls + "}");
        write(
                "mod/dock/more.bsl",
                "func other {dmsg " + words.get(0) + ";\ndmsg " + "x".repeat(room - 1 + surplus) + ";}");

        assertThat(check().findings())
                .filteredOn(finding -> finding.rule().equals("script-limit"))
                .hasSize(findings)
                .allSatisfy(finding -> {
                    assertThat(finding.message()).contains("32 KiB");
                    assertThat(finding.origin().file().path()).endsWith("more.bsl");
                });
    }

    @Test
    void aFileOrALevelPastTheGamesLimitsIsAnError() throws IOException {
        write("mod/dock/main.bsl", "func main {" + "win();".repeat(2046) + "win\n" + "win\n".repeat(2) + "}");
        assertThat(rules()).isEmpty();
        write("mod/dock/main.bsl", "func main {" + "win();".repeat(2047) + "}");
        assertThat(check().findings())
                .singleElement()
                .matches(finding -> finding.message().contains("8,191"));

        write(
                "mod/dock/main.bsl",
                IntStream.range(0, 170)
                        .mapToObj(line -> "dmsg \"" + line + "x".repeat(200) + "\"\n")
                        .collect(Collectors.joining("", "func main {\n", "}")));
        assertThat(check().findings())
                .singleElement()
                .matches(finding -> finding.message().contains("32 KiB"));
    }

    @Test
    void aScriptSavedAsUtf16IsOneError() throws IOException {
        write("mod/dock/main.bsl", "func main { helper(); }");
        Files.writeString(folder.resolve("mod/dock/helper.bsl"), "func helper {}", StandardCharsets.UTF_16);

        assertThat(check().findings())
                .singleElement()
                .matches(finding -> finding.message().contains("UTF-16"));
    }

    private void level(String extraScript) throws IOException {
        base.add(TestData.GAME_XML);
        TestData.copy(
                TestData.LEVEL.resolve("xml"),
                Files.createDirectories(folder.resolve("mod")).resolve("xml"));
        TestData.copy(TestData.LEVEL.resolve("bsl"), folder.resolve("mod/bsl"));
        write("mod/bsl/dock_night/extra.bsl", extraScript);
    }

    private void game(String main) throws IOException {
        base.add(folder.resolve("game"));
        write("game/GameDataFolder/IGMD/lab/main.bsl", main);
        write("game/GameDataFolder/IGMD/lab/helper.bsl", "func helper {}");
    }

    private void edit(String script, String old, String replacement) throws IOException {
        String path = "mod/bsl/dock_night/" + script;
        write(path, Files.readString(folder.resolve(path)).replace(old, replacement));
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    private Project project() {
        return Project.of(List.of(folder.resolve("mod")), base, Map.of());
    }

    private ValidationReport check() {
        List<String> rules = Stream.of(RuleTopic.SCRIPTS, RuleTopic.SETTINGS)
                .flatMap(topic -> RuleCatalog.ids(topic).stream())
                .toList();
        return new ProjectValidator(new RuleSelection(project(), rules, List.of()), false)
                .check(project().load());
    }

    private List<String> rules() {
        return check().findings().stream().map(Finding::rule).toList();
    }
}
