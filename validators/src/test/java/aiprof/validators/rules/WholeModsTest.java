package aiprof.validators.rules;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.source.NotCheckedItem;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.runner.Validator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What all the rules together say about whole, realistic files. */
class WholeModsTest {
    private static final Path EXAMPLES = TestData.REPOSITORY.resolve("examples");
    private static final Pattern PITFALL = Pattern.compile("(?:<!--|#) Pitfall ([\\w-]+):");

    @Test
    void theSampleGameHasOnlyItsKnownFaults() {
        ValidationReport report = Validator.check(Workspaces.game());
        assertThat(faults(report).stream().distinct())
                .containsExactlyInAnyOrder(
                        "never-reloads Weapon",
                        "unlinked-follow-up Attacks/Technique[Punch punch kick]/Moves/Attack[4]",
                        "unlinked-follow-up Attacks/Technique[Jab into sweep]/Moves/Attack[3]",
                        "unlinked-follow-up Attacks/Technique[Kick into lunge]/Moves/Attack[3]",
                        "unlinked-follow-up Attacks/Technique[Lunge into sweep]/Moves/Attack[3]",
                        "unlinked-follow-up Attacks/Technique[Rising double kick]/Moves/Attack[2]",
                        "unlinked-follow-up Attacks/Technique[Haymaker chain]/Moves/Attack[3]",
                        "unlinked-follow-up Attacks/Technique[Standing flurry]/Moves/Attack[3]",
                        "missing-lead-in Attacks/Technique[Point-blank throw]/Moves/Throw[1]",
                        "missing-lead-in Attacks/Technique[Point-blank slam]/Moves/Throw[1]");
        assertThat(report.notChecked()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "empty-animation-set, empty-link, ERROR",
        "17-particles, too-many-particles, ERROR",
        "particle-not-in-class, unlisted-particle, NOTE",
        "meshless-pack/ONWCt_weapon.oni, missing-mesh, ERROR",
        "meshless-pack/ONCCt_character.xml, missing-mesh, WARNING"
    })
    void aFaultySampleGetsItsFinding(String sample, String rule, Severity severity) {
        Workspace workspace = Workspace.load(
                List.of(TestData.REPOSITORY.resolve("testdata/faults").resolve(sample)), List.of(TestData.GAME_XML));

        assertThat(new Validator(rule::equals, unused -> false).findings(workspace))
                .extracting(Finding::severity)
                .containsExactly(severity);
    }

    @Test
    void theCleanExampleIsQuiet() {
        ValidationReport report = check(EXAMPLES.resolve("clean-mod"));
        assertThat(report.findings()).isEmpty();
        assertThat(report.notChecked()).hasSize(2);
    }

    @Test
    void eachPlantedPitfallIsFoundBelowItsCommentAndNothingElseIs() {
        Path mod = EXAMPLES.resolve("pitfalls");
        List<String> planted = new ArrayList<>();
        for (Path file : TestData.filesUnder(mod)) {
            String text = TestData.read(file);
            PITFALL.matcher(text)
                    .results()
                    .forEach(comment -> planted.add(comment.group(1) + ":"
                            + (text.substring(0, comment.end()).lines().count() + 1)));
        }
        assertThat(check(mod).findings())
                .extracting(finding -> finding.rule() + ":" + finding.origin().line())
                .hasSize(10)
                .containsExactlyInAnyOrderElementsOf(planted);
    }

    static Stream<String> editsThatChangeNothing() {
        return TestData.rows(TestData.VERDICTS.resolve("verdicts.tsv")).stream()
                .filter(row -> row[2].equals("same") && row[6].equals("no"))
                .map(row -> row[0]);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("editsThatChangeNothing")
    void anEditThatOniSplitTakesAsMeantAddsNoFault(String file) {
        Path edited = TestData.VERDICTS.resolve(file);
        assertThat(faults(check(edited)))
                .isSubsetOf(faults(check(TestData.VERDICTS.resolve("base").resolve(edited.getFileName()))));
    }

    @Test
    void aNameThatMayBeRetailIsListedOnceWithTheModsNearSpelling() {
        String spawn =
                "<CHAR><Class>gaurd</Class><Weapon>w1_tap</Weapon><Behaviors><MeleeId>120</MeleeId></Behaviors></CHAR>";
        ValidationReport report = Validator.check(Workspaces.of(
                "chars.xml",
                "<Objects>" + spawn + spawn + "</Objects>",
                "ONCCguard.xml",
                "<ONCC><Health>1</Health></ONCC>"));
        assertThat(report.notChecked())
                .extracting(NotCheckedItem::reason)
                .satisfiesExactlyInAnyOrder(
                        reason -> assertThat(reason).contains("'gaurd'", "The mod has 'guard'"),
                        reason -> assertThat(reason).contains("'w1_tap' is retail's"),
                        reason -> assertThat(reason).contains("id 120", "Retail has none"));
    }

    @Test
    void anIdThatTheLevelsOwnListHidesNamesTheHiddenProfile() {
        String melee = "level30_Final/BINACJBOMelee Profile.xml";
        String[] files = {
            melee,
            TestData.read(EXAMPLES.resolve("clean-mod").resolve(melee)),
            "level30_Final/BINACJBOCharacter.xml",
            "<CHAR><MeleeId>10</MeleeId></CHAR>"
        };
        Validator validator = new Validator("missing-profile"::equals, rule -> false);
        assertThat(validator.findings(Workspaces.overGame(files)))
                .extracting(Finding::help)
                .singleElement()
                .asString()
                .contains("Copy 'DOCK_Guard' into it", "130 (RANGER)");
        assertThat(validator.findings(Workspaces.of(files)))
                .extracting(Finding::help)
                .singleElement()
                .asString()
                .contains("retail's 'TANKER_Medium'");
    }

    @Test
    void deadFieldsAreNotedOnRequest() {
        Set<String> dead = Set.of("dead-field", "ignored-setting");
        assertThat(new Validator(dead::contains, rule -> false).findings(Workspaces.game()))
                .isEmpty();
        assertThat(new Validator(dead::contains, dead::contains).findings(Workspaces.game()))
                .extracting(finding -> finding.field().replaceAll(".*/", ""))
                .contains(
                        "LostContactDelay",
                        "AIRateOfFire",
                        "BestAimingAngle",
                        "CombatId",
                        "MaxStartleMisses",
                        "DazedMinFrames",
                        "Importance",
                        "Flags");
    }

    private static ValidationReport check(Path mod) {
        return Validator.check(Workspace.load(List.of(mod), List.of()));
    }

    private static List<String> faults(ValidationReport report) {
        return report.findings().stream()
                .filter(finding -> finding.severity() != Severity.NOTE)
                .map(finding -> finding.rule() + " " + finding.field())
                .toList();
    }
}
