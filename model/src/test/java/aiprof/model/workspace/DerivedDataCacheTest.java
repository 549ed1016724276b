package aiprof.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class DerivedDataCacheTest {
    private static final String SET = "TRACdock_animations";

    private final Workspace game = Workspace.load(List.of(TestData.GAME_XML), List.of());

    private AnimationLibrary libraryOf(String className, UnaryOperator<ReferenceScope> view) {
        CharacterClass own =
                game.scope().named(CharacterClass.class, className).found().orElseThrow();
        return AnimationLibrary.of(own, view.apply(game.scopeOf(own)));
    }

    @Test
    void classesOfOneFolderShareTheirLibrary() {
        assertThat(libraryOf("dock_guard", scope -> scope)).isSameAs(libraryOf("dock_sniper", scope -> scope));
    }

    @Test
    void aListenerHearsOfTheLookupsThatAnEarlierCallerMade() {
        Set<String> first = new HashSet<>();
        Set<String> second = new HashSet<>();
        libraryOf("dock_guard", scope -> scope.recording(first::add));
        libraryOf("dock_guard", scope -> scope.recording(second::add));

        assertThat(second).isEqualTo(first).contains(SET).anyMatch(name -> name.startsWith("TRAM"));
    }

    @Test
    void anEditedCopyNeitherUsesNorChangesTheCache() {
        AnimationLibrary plain = libraryOf("dock_guard", scope -> scope);
        FieldNode original =
                plain.anyOf(AnimationType.Punch).orElseThrow().node().root();
        ResourceInstance copy = new ResourceInstance(ProfileKind.TRAM, "", original.replacing(node -> null));

        assertThat(libraryOf("dock_guard", scope -> scope.withEdited(copy)).named(original.resource()))
                .containsSame((Animation) copy.profile());
        assertThat(libraryOf("dock_guard", scope -> scope)).isSameAs(plain);
    }

    @Test
    void eachPlatformHasItsOwnViewpointUnderOnePatch() {
        String guard = TestData.read(TestData.level0("ONCCdock_guard.xml"));
        Workspace mod = Workspaces.overGame(
                "10000Mod/oni/win_only/level0_Final/ONCCown.xml", guard,
                "10000Mod/oni/mac_only/level0_Final/ONCCown.xml", guard,
                "10000Mod/patches/common/level0_Final/ONCCown.oni-patch",
                        "@XML_TOOLS Version \"2.0\"\n@COMMAND Options \"-u -d -1 -e Health\"\n");

        assertThat(mod.modEntries().stream()
                        .filter(WorkspaceEntry::isPatched)
                        .map(entry -> mod.scopeOf(entry).viewpoint()))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void eachLevelHasTheLibraryOfItsOwnAnimations() {
        String animation = libraryOf("dock_guard", scope -> scope)
                .anyOf(AnimationType.Punch)
                .orElseThrow()
                .node()
                .resource();
        String guard = TestData.read(TestData.level0("ONCCdock_guard.xml"));
        Workspace mod = Workspaces.overGame(
                "level1_Final/ONCCfirst.xml",
                guard,
                "level2_Final/ONCCsecond.xml",
                guard,
                "level2_Final/" + animation + ".xml",
                TestData.read(TestData.level0(animation + ".xml")));

        assertThat(mod.profiles(CharacterClass.class))
                .extracting(own -> mod.entryOf(AnimationLibrary.of(own, mod.scopeOf(own))
                                .named(animation)
                                .orElseThrow())
                        .orElseThrow()
                        .level())
                .containsExactly(0, 2);
    }
}
