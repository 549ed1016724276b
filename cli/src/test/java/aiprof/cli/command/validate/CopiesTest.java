package aiprof.cli.command.validate;

import static aiprof.cli.command.validate.Mod.GUARD;
import static aiprof.cli.command.validate.Mod.found;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One resource has one copy in force, in every command. */
class CopiesTest {
    private static final Path GAME = TestData.GAME_XML;
    private static final Path COMPILED = TestData.GAME.resolve("oni/level0_Final/ONCCdock_guard.oni");
    private static final String CONFLICT = "conflicting-copies";
    private static final String SOURCE = "level0_Final/" + GUARD;
    private static final String COMBAT = "BINACJBOCombat.xml";

    @TempDir
    Path folder;

    private Mod mod() {
        return new Mod(folder.resolve("mod"));
    }

    @Test
    void xmlCountsOverItsBinaryInAnyFolder() throws IOException {
        mod().write("src/" + SOURCE, guard(777));
        Path old = Files.copy(
                COMPILED,
                Files.createDirectories(folder.resolve("mod/build/level0_Final"))
                        .resolve(COMPILED.getFileName()));

        assertThat(overGame("diff", COMPILED.getParent(), mod().folder()).out()).contains("777");
        assertThat(duel("dock_guard").out()).contains("of 777");
        assertThat(duel(old).out()).doesNotContain("of 777").contains("Win rate");
        assertThat(found(mod().asJson(), "stale-binary")).containsExactly("warning " + GUARD);
        assertThat(pack().out()).contains("ONCCdock_guard.oni-patch", "ONCCdock_guard.oni (its XML counts)");
    }

    @Test
    void aBinaryCanBeNamedBesideItsXml() throws IOException {
        Path binary = Files.copy(COMPILED, mod().write(GUARD, guard(777)).resolveSibling(COMPILED.getFileName()));
        assertThat(overGame("show", binary).out()).contains("Health").doesNotContain("777");
    }

    @Test
    void copiesThatDifferAreAnErrorAndAreRefused() {
        Path backup = mod().write("backup/" + SOURCE, guard(555));
        Path source = mod().write(SOURCE, guard(777));

        Run check = mod().validate();
        assertThat(check.exit()).isOne();
        assertThat(check.out()).contains(CONFLICT, "exclude");
        assertThat(pack().exit()).isOne();
        assertThat(List.of(
                        duel("dock_guard"),
                        duel("guard_unarmed"),
                        tune(),
                        set("dock_guard"),
                        set("ONCC*"),
                        overGame("show", "dock_guard", "--in", mod().folder()),
                        overGame("new", "character", "copy", "--from", "dock_guard", "--in", mod().folder()),
                        overGame("diff", GAME, mod().folder())))
                .allSatisfy(run -> {
                    assertThat(run.exit()).isEqualTo(2);
                    assertThat(run.err()).contains(shown(backup), shown(source), "exclude");
                });
        assertThat(duel(backup).out()).contains("of 555");
        assertThat(duel(source).out()).contains("of 777");
        assertThat(duel("dock_boss").exit()).isZero();
        assertThat(found(Run.of("validate", backup.getParent(), source.getParent(), "--format", "json"), CONFLICT))
                .isEmpty();

        mod().write("aiprof.toml", "exclude = 'backup'");
        assertThat(duel("guard_unarmed").out()).contains("of 777");
    }

    @Test
    void soAreALooseFileAndAPackagesOwn() {
        mod().write("src/" + SOURCE, guard(777));
        mod().write("23000Guards/oni/common/" + SOURCE, guard(555));
        assertThat(found(mod().asJson(), CONFLICT)).hasSize(1);
        assertThat(duel("guard_unarmed").err()).contains("copies of ONCCdock_guard");
    }

    @Test
    void soAreAnimationsAndPatches() {
        String set = "TRACdock_animations.xml";
        mod().write(set, Mod.sample(set));
        mod().write("old/" + set, Mod.with(Mod.sample(set), "Weight", "7"));
        assertThat(duel("dock_guard").err()).contains("copies of TRACdock_animations");

        Mod patches = new Mod(folder.resolve("patches"));
        String patch = "@XML_TOOLS Version \"2.0\"\n@COMMAND Options \"--replace-all-values -n '%d' -e 'Health'\"\n";
        patches.write("ONCCdock_guard.oni-patch", patch.formatted(7));
        patches.write("old/ONCCdock_guard.oni-patch", patch.formatted(8));
        assertThat(found(patches.asJson(), CONFLICT)).hasSize(1);
        assertThat(overGame("duel", "guard_unarmed", "default", "--in", patches.folder())
                        .err())
                .contains("copies of");
    }

    @Test
    void equalCopiesAreOneButNeitherIsWrittenAlone() {
        Path backup = mod().write("backup/" + SOURCE, guard(777).replace("<Health>", "<!-- kept --><Health>"));
        Path source = mod().write(SOURCE, guard(777));

        assertThat(mod().validate().exit()).isZero();
        assertThat(duel("dock_guard").out()).contains("of 777");
        assertThat(pack().out()).contains(shown(backup) + " (the same as " + shown(source));
        assertThat(List.of(tune(), set("dock_guard")))
                .allSatisfy(run -> assertThat(run.err()).contains("only one would change", "exclude"));
        assertThat(List.of(backup, source)).allMatch(file -> TestData.read(file).contains("<Health>777"));

        mod().write(COMBAT, Mod.sample(COMBAT));
        mod().write("backup/" + COMBAT, Mod.sample(COMBAT));
        assertThat(overGame("new", "combat", "Calm", "--in", mod().folder()).err())
                .contains("only one would change");
    }

    @ParameterizedTest
    @ValueSource(strings = {"23000Out", "23000Out.zip"})
    void aPackageThatPackWroteIsNoSource(String name) throws IOException {
        Path packed = mod().folder().resolve("dist").resolve(name);
        Path source = mod().write(SOURCE, guard(777).replace("ONCVdock_guard", "ONCVown"));
        Path variant = mod().write("level0_Final/ONCVown.xml", Mod.sample("ONCVdock_guard.xml"));
        mod().write("aiprof.toml", "ignore = ['unlisted-variant']");
        assertThat(overGame("pack", mod().folder(), "-o", packed).exit()).isZero();

        Files.writeString(source, TestData.read(source).replace("777", "888"));
        assertThat(overGame("diff", packed, mod().folder()).out()).contains("777", "888");
        Files.delete(variant);
        Run check = mod().asJson("--base", GAME);
        assertThat(found(check, "missing-reference")).hasSize(1);
        assertThat(check.err()).contains(name, "'aiprof pack' wrote");
    }

    @Test
    void aClassInSeveralLevelsIsOne() throws IOException {
        Path game = gameWithGuardIn(guard(100), guard(100));
        assertThat(Run.of("show", "dock_guard", "--base", game, "--in", empty()).exit())
                .isZero();
        assertThat(Run.of("new", "character", "copy", "--from", "dock_guard", "--base", game, "--in", empty())
                        .exit())
                .isZero();

        mod().write(SOURCE, guard(777));
        assertThat(Run.of("duel", "guard_unarmed", "default", "--duels", 2, "--in", mod().folder(), "--base", game)
                        .out())
                .contains("of 777");
        Path packed = folder.resolve("23000Out");
        assertThat(Run.of("pack", mod().folder(), "-o", packed, "--base", game).out())
                .contains("patches/common/level0_Final/ONCCdock_guard.oni-patch");
        assertThat(Run.of("show", "dock_guard", "--in", packed, "--base", game).out())
                .contains("777");
        assertThat(Run.of("show", "level0:dock_guard", "--in", packed, "--base", game)
                        .out())
                .contains("777");
    }

    @ParameterizedTest
    @ValueSource(strings = {"base", "index", "mod"})
    void everyAddressThatIsOfferedWorksInEveryCommand(String form) throws IOException {
        Path game = gameWithGuardIn(guard(111), guard(222));
        if (form.equals("index")) {
            Run.of("index", "--values", "--base", game, "-o", folder.resolve("game.index"));
            game = folder.resolve("game.index");
        }
        List<Object> where = form.equals("mod") ? List.of("--in", game) : List.of("--in", empty(), "--base", game);
        List<String> offered = run(where, "show", "dock_guard")
                .err()
                .lines()
                .skip(1)
                .map(String::strip)
                .toList();

        assertThat(offered).hasSize(2);
        for (int i = 0; i < 2; i++) {
            String health = i == 0 ? "111" : "222";
            assertThat(run(where, "show", offered.get(i)).out()).contains(health);
            assertThat(run(where, "duel", offered.get(i), "default,class=" + offered.get(i), "--duels", 2)
                            .out())
                    .contains("of " + health);
            assertThat(run(where, "set", offered.get(i), "Health=5", "--dry-run")
                            .out())
                    .contains(health + " -> 5");
            assertThat(run(where, "new", "character", "copy" + i, "--from", offered.get(i))
                            .exit())
                    .isZero();
        }
        if (!form.equals("mod")) {
            mod().write(GUARD, guard(777));
            assertThat(Run.of("pack", mod().folder(), "-o", folder.resolve("23000Out"), "--base", game)
                            .err())
                    .contains("levels 1 and 2 differ");
        }
    }

    @Test
    void aDamagedCopyIsNotPassedOverForTheGames() {
        mod().write(SOURCE, "<html><body>Not found</body></html>");
        assertThat(duel("dock_guard").err()).contains("cannot be read", "web page");
    }

    @Test
    void anExportCanBeRedirectedIntoTheMod() {
        mod().write(COMBAT, "");
        mod().write(GUARD, "");
        for (String file : List.of(COMBAT, GUARD)) {
            assertThat(overGame("show", file.replace(".xml", ""), "--format", "xml", "--in", mod().folder())
                            .out())
                    .isEqualToNormalizingNewlines(Mod.sample(file));
        }
    }

    @Test
    void soCanAPatchAndAReport() {
        mod().write(GUARD, guard(777));
        mod().write("report.xml", "");
        assertThat(mod().validate("--base", GAME, "--format", "junit").exit()).isZero();

        mod().write("aiprof.toml", "exclude = 'report.xml'");
        mod().write("ONCCdock_guard.oni-patch", "");
        assertThat(overGame("diff", TestData.level0(GUARD), mod().folder(), "--format", "oni-patch")
                        .out())
                .contains("777");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ONCCdock_guard.xml | Oni>  | Onii> | Write <Oni>
        guard.xml          | Oni>  | Onii> | Write <Oni>
        ONCCdock_guard.xml | ONCC(?=[ >]) | OCNN | <OCNN>
        ONWCdock_guard.xml | <Oni> | <Oni> | promises <ONWC>
        ONCCdock_guard.xml | (?s).+ | <!DOCTYPE html><html lang=en><body><p>Sign in<br></html> | ONCCdock_guard.xml
        TXMPskin.xml       | (?s).+ | <html><body/></html> | web page
        BINACJBOCombat.xml | (?s).+ | <Oni><TXMP id="0"/></Oni> | holds none
        """)
    void aFileThatIsNotWhatItsNameSaysIsAnError(String name, String old, String written, String expected) {
        mod().write("ONCCsound.xml", Mod.sample(GUARD));
        mod().write(name, Mod.sample(GUARD).replaceAll(old, written));
        Run run = mod().validate("--base", GAME);
        assertThat(run.exit()).isOne();
        assertThat(run.out()).contains(expected, "1 error");
        assertThat(pack().exit()).isOne();
    }

    @Test
    void packNamesAllThatItLeavesOutAndShipsNothingExcluded() {
        mod().write(SOURCE, guard(777));
        mod().write(COMBAT, Mod.sample(COMBAT));
        mod().write("aiprof.toml", "exclude = ['*.bak', 'private']");
        List<String> others =
                List.of("ONCCx.xml.old", "README.xml", "bsl/dock/main.bak", "plain/private/key.txt", ".env");
        others.forEach(name -> mod().write(name, "<notes/>"));
        mod().write("plain/readme.txt", "Hello");

        assertThat(pack().out()
                        .lines()
                        .filter(line -> line.startsWith("  left out"))
                        .map(line -> line.replaceAll(".*/mod/| \\(.*", "")))
                .containsExactlyInAnyOrder(
                        "ONCCx.xml.old",
                        "README.xml",
                        "bsl/dock/main.bak",
                        "plain/private",
                        ".env",
                        "aiprof.toml",
                        COMBAT);
        assertThat(TestData.filesUnder(folder.resolve("23000Out")))
                .extracting(file -> file.getFileName().toString())
                .containsExactlyInAnyOrder(".aiprof-pack", "Mod_Info.cfg", "ONCCdock_guard.oni-patch", "readme.txt");
    }

    private Path gameWithGuardIn(String level1, String level2) throws IOException {
        Mod game = new Mod(TestData.copy(GAME, folder.resolve("game")));
        Files.delete(game.folder().resolve(SOURCE));
        game.write("level1_Final/" + GUARD, level1);
        game.write("level2_Final/" + GUARD, level2);
        return game.folder();
    }

    private Path empty() throws IOException {
        return Files.createDirectories(folder.resolve("empty"));
    }

    private Run duel(Object fighter) {
        return overGame("duel", fighter, "default", "--duels", 2, "--threads", 1, "--in", mod().folder());
    }

    private Run tune() {
        return overGame(
                "tune",
                "guard_unarmed",
                "--against",
                "guard_charger,class=dock_brawler,weapon=none",
                "--win-rate",
                0.5,
                "--vary",
                "Health=10..800",
                "--duels",
                40,
                "--threads",
                1,
                "--write",
                "--in",
                mod().folder());
    }

    private Run set(String name) {
        return overGame("set", name, "Health=5", "--in", mod().folder());
    }

    private Run pack() {
        return overGame("pack", mod().folder(), "-o", folder.resolve("23000Out"));
    }

    private static Run overGame(Object... arguments) {
        return run(List.of("--base", GAME), arguments);
    }

    private static Run run(List<Object> options, Object... arguments) {
        return Run.of(Stream.concat(Stream.of(arguments), options.stream()).toArray());
    }

    private static String guard(int health) {
        return Mod.with(Mod.sample(GUARD), "Health", Integer.toString(health));
    }

    private static String shown(Path file) {
        return file.toString().replace('\\', '/');
    }
}
