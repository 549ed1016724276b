package aiprof.validators.runner;

import static aiprof.validators.testing.Mod.GUARD;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceLoader;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.policy.Baseline;
import aiprof.validators.policy.Project;
import aiprof.validators.policy.RuleSelection;
import aiprof.validators.testing.Mod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A session that takes in changes must say exactly what a fresh one says. */
class ValidationSessionTest {
    private static final Pattern VALUE = Pattern.compile("(?m)^ *<\\w+>([^<\\n]+)</");
    private static final Path JAB = TestData.level0("TRAMDOCKCOMcomb_p.xml");
    private static final List<Path> FILES = TestData.filesUnder(TestData.GAME_XML);

    /** Gives one of a file's values another text; -1 stands for cutting the file short. */
    record Edit(Path file, int place, String text) {
        String applied() {
            String xml = TestData.read(file);
            List<MatchResult> values = VALUE.matcher(xml).results().toList();
            if (place < 0 || values.isEmpty()) {
                return xml.substring(0, xml.length() / 2);
            }
            MatchResult value = values.get(place % values.size());
            return xml.substring(0, value.start(1)) + text + xml.substring(value.end(1));
        }
    }

    @Tag("property")
    @Property(seed = "3", tries = 12)
    void agreesWithAFreshCheck(@ForAll("edits") List<Edit> edits) {
        assertAgreement(List.of(TestData.GAME_XML), List.of(), edits);
    }

    /** Otherwise a report that is redirected into the watched folder would cause the next one, without end. */
    @Test
    void aPatchedModSaysTheSameAfterAChangeToAnotherProgramsFile(@TempDir Path folder) {
        Mod mod = new Mod(folder);
        String patch =
                "@XML_TOOLS Version \"2.0\"\n@COMMAND Options \"--replace-all-values -n '%d' -e 'PeripheralDistance'\"\n";
        mod.write("ONCCdock_guard.oni-patch", patch.formatted(900));
        ValidationSession session = mod.session(TestData.GAME_XML);
        ValidationReport first = session.check();

        session.update(Map.of(), Set.of(mod.write("report.txt", "")));
        assertThat(session.check().saysTheSameAs(first)).isTrue();

        session.update(Map.of(), Set.of(mod.write("ONCCdock_guard.oni-patch", patch.formatted(901))));
        assertThat(session.check().saysTheSameAs(first)).isFalse();
    }

    @Test
    void noticesFilesThatComeAndGoAndNoOthers(@TempDir Path folder) throws IOException {
        Mod mod = new Mod(folder);
        mod.write(GUARD, Mod.with(Mod.sample(GUARD), "Variant", "ONCVown"));
        ValidationSession session = mod.session(TestData.GAME_XML);
        ValidationReport dangling = session.check();

        assertThat(session.update(Map.of(), Set.of(mod.write("notes.txt", "")))).isFalse();

        Path variant = mod.write("ONCVown.xml", Mod.sample("ONCVdock_guard.xml"));
        assertThat(session.update(Map.of(), Set.of(variant))).isTrue();
        assertThat(Mod.found(session.check(), "missing-reference")).isEmpty();

        Files.delete(variant);
        session.update(Map.of(), Set.of(variant));
        assertThat(Mod.found(session.check(), "missing-reference"))
                .isNotEmpty()
                .isEqualTo(Mod.found(dangling, "missing-reference"));
    }

    @Test
    void followsAChainOfReferences() {
        ValidationReport report =
                assertAgreement(List.of(TestData.GAME_XML), List.of(), List.of(new Edit(JAB, 0, "Crouch")));

        assertThat(report.findings()).anyMatch(ValidationSessionTest::isWarningAboutMelee);
    }

    @Test
    void followsAChainThroughTheBaseGame() {
        ValidationReport report = assertAgreement(
                List.of(JAB, TestData.level0("BINACJBOMelee Profile.xml")),
                List.of(TestData.GAME.resolve("dat")),
                List.of(new Edit(JAB, 0, "Crouch")));

        assertThat(report.findings()).anyMatch(ValidationSessionTest::isWarningAboutMelee);
    }

    @Test
    void tracesAWeaponAgainWhenItsProjectileChanges() {
        Path rocket = TestData.level0("BINA3RAPdk_launcher_p01.xml");
        int radius = VALUE.matcher(TestData.read(rocket))
                .results()
                .map(value -> value.group().strip())
                .toList()
                .indexOf("<Radius>24</");
        ValidationReport report =
                assertAgreement(List.of(TestData.GAME_XML), List.of(), List.of(new Edit(rocket, radius, "900")));

        assertThat(report.findings())
                .anyMatch(finding ->
                        finding.rule().equals("own-blast") && finding.message().contains("900"));
    }

    @Test
    void checksAPatrolAgainWhenItsFlagsChange() {
        Path level = TestData.LEVEL.resolve("xml");
        Path flags = level.resolve("level2_Final/BINACJBOFlag.xml");
        int id = VALUE.matcher(TestData.read(flags))
                .results()
                .map(value -> value.group(1))
                .toList()
                .indexOf("101");

        ValidationReport report = assertAgreement(List.of(level), List.of(), List.of(new Edit(flags, id, "900")));

        assertThat(report.findings()).anyMatch(finding -> finding.rule().equals("missing-object"));
    }

    @Provide
    Arbitrary<List<Edit>> edits() {
        return Combinators.combine(
                        Arbitraries.of(FILES),
                        Arbitraries.integers().between(-1, 300),
                        Arbitraries.of("0", "-1", "900", "1,5", "Kick", "dock_boss", ""))
                .as(Edit::new)
                .list()
                .ofSize(3);
    }

    private static boolean isWarningAboutMelee(Finding finding) {
        return finding.profile().startsWith("MELE") && finding.severity().isAtLeast(Severity.WARNING);
    }

    private static ValidationReport assertAgreement(List<Path> mod, List<Path> base, List<Edit> edits) {
        ValidationSession session = session(mod, base);
        Map<Path, String> unsaved = new HashMap<>();
        session.check();
        for (Edit edit : edits) {
            unsaved.put(edit.file(), edit.applied());
            session.update(unsaved, Set.of());

            Workspace fresh = new Workspace(
                    session.workspace().sources(), session.workspace().baseEntries());
            assertThat(session.check()).isEqualTo(projectValidator().check(fresh));
        }
        return session.check();
    }

    private static ValidationSession session(List<Path> mod, List<Path> base) {
        return new ValidationSession(new WorkspaceLoader(mod, base, path -> false), projectValidator(), Baseline.EMPTY);
    }

    private static ProjectValidator projectValidator() {
        return new ProjectValidator(new RuleSelection(Project.NONE, List.of(), List.of()), false);
    }
}
