package aiprof.validators.fix;

import static aiprof.validators.testing.Mod.GUARD;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.authoring.NewFilePlan;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.FileWrite;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.validators.finding.Finding;
import aiprof.validators.testing.Mod;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntroducedErrorFinderTest {
    private Mod mod;

    @BeforeEach
    void start(@TempDir Path folder) {
        mod = new Mod(folder);
    }

    @Test
    void anOldErrorIsNotBlamedOnAnEdit() {
        mod.write(GUARD, Mod.farSighted());

        assertThat(errorsAfter(GUARD, Mod.with(Mod.with(Mod.farSighted(), "RotationSpeed", 0), "EarshotRadius", 0)))
                .extracting(Finding::rule)
                .containsExactly("cannot-turn");
    }

    @Test
    void anErrorIsNotNewBecauseItsProfileWasRenamed() {
        mod.write("a.xml", melee("Old=33"));

        assertThat(errorsAfter("a.xml", melee("Renamed=33"))).isEmpty();
    }

    @Test
    void aNewErrorIsNotTakenForItsOldTwin() {
        mod.write("a.xml", melee("First=1", "Second=33"));

        assertThat(errorsAfter("a.xml", melee("First=33", "Second=33")))
                .extracting(Finding::profile)
                .containsExactly("MELE First");
    }

    @Test
    void aCopyIsSparedTheWarningsOfTheGamesProfileButNotItsOwn() {
        String original = Mod.with(Mod.sample(GUARD), "EarshotRadius", 0);
        String copy = Mod.with(original, "RotationSpeed", 0);
        Mod game = new Mod(mod.folder().resolve("game"));
        game.write(GUARD, original);
        Workspace workspace = mod.project(game.folder()).load();
        NewFilePlan plan = NewFilePlan.creating(mod.folder().resolve("ONCCcopy.xml"), copy);
        List<Finding> findings = new IntroducedErrorFinder(workspace).findingsAfter(List.of(plan.file()));
        CatalogEntry source =
                ProfileCatalog.of(workspace, List.of(ProfileKind.ONCC)).all().get(0);

        assertThat(CopiedWarningSuppressor.silenced(plan, findings, source, workspace)
                        .text())
                .isEqualTo(copy.replaceFirst("(\\s+)<EarshotRadius>", "$1<!-- aiprof: ignore hearing-range -->$0"));
    }

    private List<Finding> errorsAfter(String name, String text) {
        Workspace workspace = mod.project().load();
        FileWrite write = new FileWrite(
                mod.folder().resolve(name), text, workspace.files().get(0).file());
        return IntroducedErrorFinder.errors(new IntroducedErrorFinder(workspace).findingsAfter(List.of(write)));
    }

    /** Melee profiles, each given as its name and its number of attacks. */
    private static String melee(String... profiles) {
        String jab = "<Technique><Name>Jab</Name><Moves><Attack Type='P' /></Moves></Technique>";
        return Stream.of(profiles)
                .map(profile -> profile.split("=", -1))
                .map(parts -> "<MELE><OSD><Name>" + parts[0] + "</Name><Attacks>"
                        + jab.repeat(Integer.parseInt(parts[1])) + "</Attacks></OSD></MELE>")
                .collect(Collectors.joining("", "<Oni><Objects>", "</Objects></Oni>"));
    }
}
