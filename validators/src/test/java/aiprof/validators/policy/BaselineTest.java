package aiprof.validators.policy;

import static aiprof.validators.testing.Mod.GUARD;
import static aiprof.validators.testing.Mod.SIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.testing.TestData;
import aiprof.validators.finding.FindingHiddenReason;
import aiprof.validators.runner.ValidationSession;
import aiprof.validators.testing.Mod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A baseline hides what was accepted, wherever that moves, and nothing else. */
class BaselineTest {
    private static final String COMBAT = "BINACJBOCombat.xml";
    private static final String DUPLICATE = "duplicate-id";
    private static final String SETTING = "baseline = 'accepted.json'\n";

    private Mod mod;
    private Path baseline;

    @BeforeEach
    void start(@TempDir Path folder) {
        mod = new Mod(folder);
        mod.configure(SETTING);
        baseline = folder.resolve("accepted.json");
    }

    @Test
    void aMissingBaselineIsRefusedAndAnEmptyOneHidesNothing() {
        mod.write(GUARD, Mod.farSighted());
        assertThatThrownBy(mod::check).hasMessageContaining("--update-baseline");

        mod.write("accepted.json", "");
        assertThat(mod.passes()).isFalse();
    }

    @Test
    void anEntryHidesItsOwnFindingOnly() {
        mod.write(GUARD, Mod.farSighted());
        mod.accept();
        assertThat(mod.passes()).isTrue();
        assertThat(mod.check().count(FindingHiddenReason.BASELINE)).isPositive();

        mod.write(GUARD, Mod.with(Mod.with(Mod.farSighted(), "PeripheralDistance", 901), "RotationSpeed", 0));
        mod.write("ONCCother.xml", Mod.farSighted());
        assertThat(mod.found(SIGHT)).containsExactly("error ONCCother.xml");
        assertThat(mod.found("cannot-turn")).hasSize(1);
    }

    @Test
    void anEntryIsUsedOnce() {
        mod.write(COMBAT, combat("a=1", "a=1"));
        mod.accept();
        assertThat(mod.found(DUPLICATE)).isEmpty();

        mod.write(COMBAT, combat("a=1", "a=1", "a=1"));
        assertThat(mod.found(DUPLICATE)).hasSize(1);
    }

    @Test
    void aConflictStaysHiddenWhenItsProfilesChangePlaces() {
        mod.write(COMBAT, combat("a=1", "b=1", "c=2"));
        mod.accept();

        mod.write(COMBAT, combat("c=2", "b=1", "a=1"));
        assertThat(mod.found(DUPLICATE)).isEmpty();

        mod.write(COMBAT, combat("c=2", "b=1", "a=1", "d=1"));
        assertThat(mod.found(DUPLICATE)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"b=2 c=1 d=1", "c=1 b=2 d=1"})
    void aConflictOfOtherProfilesIsNew(String profiles) {
        mod.write(COMBAT, combat("a=1", "b=1"));
        mod.accept();

        mod.write(COMBAT, combat(profiles.split(" ")));
        assertThat(mod.found(DUPLICATE)).hasSize(1);
    }

    @Test
    void aFindingThatGotWorseIsNew() {
        mod.write(GUARD, Mod.farSighted());
        mod.configure(SETTING + "rules." + SIGHT + " = 'warning'");
        mod.accept();

        mod.configure(SETTING + "rules." + SIGHT + " = 'note'");
        assertThat(mod.found(SIGHT)).isEmpty();
        mod.configure(SETTING);
        assertThat(mod.found(SIGHT)).hasSize(1);
    }

    @Test
    void anEntryFollowsAMovedFileButReachesNoNamesake() throws IOException {
        Path first = mod.write("a/" + GUARD, Mod.farSighted());
        mod.accept();

        mod.write("a/" + GUARD, Mod.sample(GUARD));
        mod.write("level3_Final/" + GUARD, Mod.farSighted());
        assertThat(mod.found(SIGHT)).hasSize(1);

        Files.delete(first);
        assertThat(mod.found(SIGHT)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "level1_Final, level7_Final, false, 1",
        "level0_Final, level7_Final, false, 1",
        "level1_Final, xml/level1_Final, false, 0",
        "lists, level7_Final, false, 0",
        "level7_Final, lists, false, 0",
        "lists, level7_Final, true, 1"
    })
    void anEntryReachesNoOtherLevelsList(String from, String to, boolean oldStays, int shown) throws IOException {
        Path old = mod.write(from + "/" + COMBAT, combat("a=1", "b=1"));
        mod.accept();

        mod.write(from + "/" + COMBAT, combat("x=5"));
        if (!oldStays) {
            Files.delete(old);
        }
        mod.write(to + "/" + COMBAT, combat("a=1", "b=1"));

        assertThat(mod.found(DUPLICATE)).hasSize(shown);
    }

    @Test
    void anUpdateDropsOnlyWhatItKnowsToBeGone() throws IOException {
        Stream.of("mended", "deleted", "unchecked", "unreadable")
                .forEach(name -> mod.write("ONCC" + name + ".xml", Mod.farSighted()));
        mod.accept();
        mod.accept();
        mod.accept(SIGHT);
        assertThat(entries()).hasSize(4);

        Files.delete(mod.folder().resolve("ONCCdeleted.xml"));
        new Mod(mod.write("ONCCmended.xml", Mod.sample(GUARD))).accept();
        new Mod(mod.write("ONCCunreadable.xml", "<Oni><ONCC id=")).accept();

        assertThat(entries())
                .satisfiesExactly(
                        entry -> assertThat(entry).contains("ONCCunchecked"),
                        entry -> assertThat(entry).contains("ONCCunreadable"));
    }

    @Test
    void eachModHasItsOwn() {
        for (String name : List.of("a", "b")) {
            mod.write(name + "/aiprof.toml", SETTING);
            mod.write(name + "/ONCC" + name + ".xml", Mod.farSighted());
        }
        mod.accept();
        assertThat(TestData.read(mod.folder().resolve("b/accepted.json")))
                .contains("ONCCb")
                .doesNotContain("ONCCa");
        assertThat(mod.passes()).isTrue();

        mod.write("a/ONCCb.xml", Mod.farSighted());
        assertThat(mod.found(SIGHT)).containsExactly("error ONCCb.xml");
    }

    @Test
    void aNamedBaselineIsForAllFindings() {
        mod.write(GUARD, Mod.farSighted());
        mod.write("accepted.json", "");
        Optional<Path> named = Optional.of(mod.folder().resolve("named.json"));
        ValidationSession session = mod.session();

        session.accept(mod.project(), named, rule -> true);

        assertThat(session.check().findings()).isEmpty();
        assertThat(baseline).isEmptyFile();
    }

    @Test
    void keysOfALaterReleaseArePassedOver() {
        mod.write(GUARD, Mod.farSighted());
        mod.accept();
        mod.write("accepted.json", TestData.read(baseline).replace("{", "{\"more\": {\"findings\": [1]}, "));

        assertThat(mod.passes()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"baselineVersion": 2}                  | needs a newer aiprof
            {"findings": []}                        | no baselineVersion
            [1]                                     | it is not a JSON object
            my notes                                | Unrecognized token
            {"baselineVersion": 1, "findings": [1]} | a finding is not a JSON object
            {"baselineVersion": 1, "findings": [{}]} | lacks its rule
            {"baselineVersion": 1, "findings": [{"rule": "a", "resource": "b", "severity": "grave"}]} | lacks its rule
            {"baselineVersion": 1, "findings": [    | end-of-input
            """)
    void anotherFileIsNeitherReadNorOverwritten(String text, String reason) {
        mod.write("accepted.json", text);

        assertThatThrownBy(mod::accept).hasMessageContainingAll("accepted.json:1", "not a baseline", reason);
        assertThat(baseline).hasContent(text);
    }

    private List<String> entries() {
        return TestData.read(baseline)
                .lines()
                .filter(line -> line.contains(SIGHT))
                .toList();
    }

    /** A list of copies of one sample profile, each given as its name and id. */
    private static String combat(String... profiles) {
        String sample = Mod.sample(COMBAT);
        String first = sample.substring(sample.indexOf("<CMBT"), sample.indexOf("</CMBT>")) + "</CMBT>";
        return Stream.of(profiles)
                .map(profile -> Mod.with(Mod.with(first, "Name", profile.charAt(0)), "CombatId", profile.substring(2)))
                .collect(Collectors.joining("\n", "<Oni><Objects>\n", "</Objects></Oni>"));
    }
}
