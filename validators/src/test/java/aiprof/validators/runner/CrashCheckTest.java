package aiprof.validators.runner;

import static aiprof.validators.testing.Mod.GUARD;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.ProfileKind;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.validators.finding.Finding;
import aiprof.validators.testing.Mod;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A fight is refused for what would crash the game in its own profiles, and for nothing else. */
class CrashCheckTest {
    private static final String SET = "TRACdock_animations.xml";
    private static final String JAB = "TRAMDOCKCOMcomb_p.xml";
    static final String BLURRED_JAB = Mod.sample(JAB)
            .replaceFirst(
                    "<MotionBlur ?/>",
                    "<MotionBlur><MotionBlur><Bones>Head</Bones><Start>0</Start><End>5</End><Lifetime>5</Lifetime><Alpha>9</Alpha><Interval>0</Interval></MotionBlur></MotionBlur>");

    @Test
    void anErrorThatIsNoCrashStopsNoFight() {
        assertThat(crashesOfGuard(Mod.farSighted())).isEmpty();
    }

    @Test
    void findsALoopInTheClassesAnimationSets() {
        String looped = Mod.with(Mod.sample(SET), "ParentCollection", "TRACdock_animations");

        assertThat(crashesOfGuard(Mod.sample(GUARD), SET, looped)).containsExactly("parent-loop");
    }

    @Test
    void findsAMissingVariantOfItsOwnClassOnly() {
        String wrong = Mod.with(Mod.sample(GUARD), "Variant", "ONCVnobody");

        assertThat(crashesOfGuard(wrong, "ONCCother.xml", wrong)).hasSize(1);
        assertThat(crashesOfGuard(Mod.sample(GUARD), "ONCCother.xml", wrong)).isEmpty();
    }

    @Test
    void findsACrashInAnAnimationThatTheClassPlays() {
        assertThat(crashesOfGuard(Mod.sample(GUARD), JAB, BLURRED_JAB)).containsExactly("blur-interval");
        assertThat(crashesOfGuard(Mod.sample(GUARD), "TRAMunplayed.xml", BLURRED_JAB))
                .isEmpty();
    }

    private static List<String> crashesOfGuard(String guard, String... others) {
        Workspace mod = Workspaces.overGame(
                Stream.concat(Stream.of(GUARD, guard), Stream.of(others)).toArray(String[]::new));
        CatalogEntry own = ProfileCatalog.of(mod, List.of(ProfileKind.ONCC))
                .matching("dock_guard")
                .get(0);
        return CrashCheck.findings(Map.of(own.instance().profile(), mod.scopeOf(own.entry()))).stream()
                .map(Finding::rule)
                .toList();
    }
}
