package aiprof.cli.command.validate;

import static aiprof.cli.command.validate.Mod.GUARD;
import static aiprof.cli.command.validate.Mod.SIGHT;
import static aiprof.cli.command.validate.Mod.found;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.JsonSchemas;
import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Comments, baselines and inheritance. */
class HiddenFindingsTest {
    private static final String IGNORE = "<!-- aiprof: ignore " + SIGHT + " (a script widens it) -->";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"<PeripheralDistance>", "<VisionConstants>", "<ONCC "})
    void aCommentSilencesTheNextElementAndAllInIt(String tag) {
        Mod mod = new Mod(folder);
        mod.write(GUARD, Mod.farSighted().replace(tag, IGNORE + "\n<!-- <Old>1</Old> -->" + tag));
        Run run = mod.asJson("--fail-on", "warning");

        assertThat(run.exit()).isZero();
        assertThat(Mod.json(run).at("/summary/suppressed").asInt()).isOne();
    }

    @Test
    void aBaselineSurvivesMovesButNotNewFindings() {
        Mod mod = new Mod(folder);
        Path baseline = folder.resolve("baseline.json");
        mod.write("BINACJBOCombat.xml", combat("a=1", "b=1", "c=2"));
        assertThat(mod.validate("--baseline", baseline).err()).contains("--update-baseline");
        assertThat(mod.validate("--baseline", baseline, "--update-baseline").exit())
                .isZero();
        assertThat(JsonSchemas.checked("baseline", TestData.read(baseline))
                        .get("findings")
                        .toString())
                .contains("duplicate-id");

        mod.write("BINACJBOCombat.xml", combat("c=2", "b=1", "a=1").replace("<Oni>", "<Oni>\n\n<!-- moved -->\n"));
        assertThat(mod.validate("--baseline", baseline, "--fail-on", "note").exit())
                .isZero();

        mod.write("BINACJBOCombat.xml", combat("c=2", "b=1", "a=1", "d=1"));
        assertThat(found(mod.asJson("--baseline", baseline), "duplicate-id")).hasSize(1);
    }

    @Test
    void aBaselineOfTheFirstReleaseHoldsButNotForANamesake() throws IOException {
        Mod mod = new Mod(TestData.copy(TestData.FIRST_RELEASE.resolve("few-keys"), folder));
        String list = "level%d_Final/BINACJBOCharacter.xml";
        String characters = TestData.read(TestData.GAME_XML.resolve(list.formatted(1)));
        Path guard = mod.write("level0_Final/" + GUARD, Mod.farSighted());
        Path level1 = mod.write(list.formatted(1), characters.replace("<MeleeId>11<", "<MeleeId>77<"));
        mod.write(list.formatted(7), characters);
        Run accepted = mod.asJson("--base", TestData.GAME_XML);
        assertThat(Mod.json(accepted).at("/summary/baseline").asInt()).isEqualTo(2);
        assertThat(accepted.exit()).isZero();

        Files.move(guard, folder.resolve(GUARD));
        mod.write(list.formatted(1), characters);
        mod.write(list.formatted(7), characters.replace("<MeleeId>11<", "<MeleeId>88<"));
        assertThat(found(mod.asJson("--base", TestData.GAME_XML), "missing-profile"))
                .hasSize(1);
        Files.delete(level1);
        assertThat(found(mod.asJson("--base", TestData.GAME_XML), "missing-profile"))
                .hasSize(1);
        assertThat(found(mod.asJson(), SIGHT)).isEmpty();
    }

    @Test
    void anUpdateDropsOnlyWhatItKnowsToBeGone() throws IOException {
        Mod mod = new Mod(folder);
        mod.write("aiprof.toml", "baseline = 'accepted.json'");
        Stream.of("mended", "deleted", "unchecked")
                .forEach(name -> mod.write("ONCC" + name + ".xml", Mod.farSighted()));
        mod.validate("--update-baseline");
        mod.validate("--update-baseline", "--ignore", SIGHT);
        Files.delete(folder.resolve("ONCCdeleted.xml"));

        Run.of("validate", mod.write("ONCCmended.xml", Mod.sample(GUARD)), "--update-baseline");

        assertThat(TestData.read(folder.resolve("accepted.json")).lines().filter(line -> line.contains(SIGHT)))
                .singleElement()
                .asString()
                .contains("ONCCunchecked");
    }

    @Test
    void whatTheBaseGameHasTooIsCountedAndShownOnRequest() {
        Mod game = new Mod(TestData.copy(TestData.GAME_XML, folder.resolve("game")));
        Path original = game.write("level0_Final/" + GUARD, Mod.farSighted());
        Mod mod = new Mod(folder.resolve("mod"));
        mod.write(GUARD, Mod.with(Mod.farSighted(), "Health", "500"));

        Run run = mod.asJson("--base", game.folder());
        assertThat(run.exit()).isZero();
        assertThat(Mod.json(run).at("/summary/inherited").asInt()).isPositive();
        assertThat(found(mod.asJson("--base", game.folder(), "--show-inherited"), SIGHT))
                .hasSize(1);

        mod.write(GUARD, Mod.with(Mod.farSighted(), "PeripheralDistance", "901"));
        assertThat(found(mod.asJson("--base", game.folder()), SIGHT)).hasSize(1);
        assertThat(found(Run.of("validate", original, "--base", game.folder(), "--format", "json"), SIGHT))
                .hasSize(1);
    }

    /** A list of copies of one sample profile, each given as its name and id. */
    private static String combat(String... profiles) {
        String sample = Mod.sample("BINACJBOCombat.xml");
        String first = sample.substring(sample.indexOf("<CMBT"), sample.indexOf("</CMBT>")) + "</CMBT>\n";
        return Stream.of(profiles)
                .map(profile ->
                        Mod.with(Mod.with(first, "Name", profile.substring(0, 1)), "CombatId", profile.substring(2)))
                .collect(Collectors.joining("", "<Oni><Objects>\n", "</Objects></Oni>"));
    }
}
