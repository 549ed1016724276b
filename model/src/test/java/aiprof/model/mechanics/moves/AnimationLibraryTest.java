package aiprof.model.mechanics.moves;

import static aiprof.model.testing.MeleeXml.animation;
import static aiprof.model.testing.MeleeXml.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.EvadeType;
import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.game.PositionType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.ReferenceScope;
import org.junit.jupiter.api.Test;

class AnimationLibraryTest {
    private static final MeleeMoveMetadata PUNCH = MeleeMoveMetadata.of(AttackType.P);

    static AnimationLibrary sample(String characterClass) {
        ReferenceScope scope = Workspaces.game().scope();
        return AnimationLibrary.of(
                scope.named(CharacterClass.class, characterClass).found().orElseThrow(), scope);
    }

    private static AnimationLibrary child(String... files) {
        ReferenceScope scope = Workspaces.of(files).scope();
        return AnimationLibrary.of(
                scope.named(AnimationSet.class, "child").found().orElseThrow(), scope);
    }

    private static String punch(String from, String variant, String shortcut) {
        return animation("Punch", from, variant, shortcut, "");
    }

    private static String found(AnimationLibrary library) {
        return library.find(PUNCH).orElseThrow().displayName();
    }

    @Test
    void aChildOverridesItsParentAndInheritsTheRest() {
        AnimationLibrary brawler = sample("dock_brawler");
        assertThat(brawler.isComplete()).isTrue();
        assertThat(found(brawler)).isEqualTo("DKHVCOMcomb_p");
        assertThat(brawler.lacks(MeleeMoveMetadata.of(AttackType.KK))).isFalse();
        assertThat(brawler.lacks(MeleeMoveMetadata.of(ThrowType.K_Front))).isFalse();
        assertThat(sample("dock_guard").lacks(MeleeMoveMetadata.of(ThrowType.K_Front)))
                .isTrue();
    }

    @Test
    void aParentsCombatAnimationBeatsAChildsPlainOne() {
        assertThat(found(child(
                        "TRACchild.xml",
                        set("TRACparent", "a"),
                        "TRACparent.xml",
                        set("", "b"),
                        "TRAMa.xml",
                        punch("Standing", "", ""),
                        "TRAMb.xml",
                        punch("Standing", "Combat", ""))))
                .isEqualTo("b");
    }

    @Test
    void ownEntriesComeBeforeShortcutsAndAnythingComesLast() {
        String[] files = {
            "TRACchild.xml",
            set("", "any", "short", "own"),
            "TRAMany.xml",
            punch("Anything", "Combat", ""),
            "TRAMshort.xml",
            punch("Crouch", "", "Standing"),
            "TRAMown.xml",
            punch("Standing", "", "")
        };
        assertThat(found(child(files))).isEqualTo("own");
        files[1] = set("", "any", "short");
        assertThat(found(child(files))).isEqualTo("short");
        files[1] = set("", "any");
        assertThat(found(child(files))).isEqualTo("any");
    }

    @Test
    void aVariantOutsideTheSetIsNoCandidate() {
        assertThat(child("TRACchild.xml", set("", "a"), "TRAMa.xml", punch("Standing", "Combat RightRifle", ""))
                        .lacks(PUNCH))
                .isTrue();
    }

    @Test
    void theHeaviestOfEqualsIsTheLikeliest() {
        AnimationLibrary library = child(
                "TRACchild.xml",
                set("", "a*10", "b*30"),
                "TRAMa.xml",
                punch("Standing", "", ""),
                "TRAMb.xml",
                punch("Standing", "", ""));
        assertThat(library.choices(PUNCH)).hasSize(2);
        assertThat(found(library)).isEqualTo("b");
    }

    @Test
    void nothingIsKnownToBeMissingUnlessEverythingWasSupplied() {
        assertThat(child("TRACchild.xml", set("TRACelsewhere")).lacks(PUNCH)).isFalse();
        assertThat(child("TRACchild.xml", set("", "elsewhere")).lacks(PUNCH)).isFalse();
        assertThat(child("TRACchild.xml", set("")).lacks(PUNCH)).isTrue();
    }

    @Test
    void aLoopOfParentsIsFollowedOnce() {
        assertThat(found(child(
                        "TRACchild.xml",
                        set("TRACparent"),
                        "TRACparent.xml",
                        set("TRACchild", "a"),
                        "TRAMa.xml",
                        punch("Standing", "", ""))))
                .isEqualTo("a");
    }

    @Test
    void geometryComesFromTheRingAndTheFarthestExtent() {
        AttackGeometry jab = AttackGeometry.of(sample("dock_guard").find(PUNCH).orElseThrow())
                .orElseThrow();
        assertThat(jab.reach()).isCloseTo(12.85, within(0.01));
        assertThat(jab.idealRange()).isCloseTo(6.91, within(0.01));
        assertThat(jab.limb()).isCloseTo(11.88, within(0.01));
    }

    @Test
    void stancesAreReachableOnlyThroughAnimations() {
        assertThat(StanceTransitions.reachable(Stance.PRONE, sample("dock_guard")))
                .contains(Stance.CROUCH, Stance.RUN_LEFT, Stance.JUMP_FORWARD);
        assertThat(StanceTransitions.reachable(Stance.STAND, child("TRACchild.xml", set(""))))
                .containsExactly(Stance.STAND);
    }

    @Test
    void theTablesCoverEveryMoveAndStance() {
        assertThat(MeleeMoveMetadata.all())
                .hasSize(AttackType.values().length
                        + PositionType.values().length
                        + ManeuverType.values().length
                        + EvadeType.values().length
                        + ThrowType.values().length);
        assertThat(StanceFactor.of(PositionType.CloseForward, Stance.RUN_RIGHT))
                .isEqualTo(new StanceFactor(0.343, true));
        assertThat(StanceFactor.of(PositionType.Crouch, Stance.CROUCH)).isEqualTo(new StanceFactor(1, false));
        assertThat(Stance.values())
                .allMatch(stance -> StanceTransitions.of(StanceTransitions.lookupState(stance))
                                .orElseThrow()
                        == stance);
        assertThat(RetailAttackDamage.of("TRACgriffin_animations", AttackType.CS_P))
                .contains(new RetailAttackDamage(18, false));
        assertThat(RetailAttackDamage.of("TRACtanker_animations", AttackType.CS_P))
                .contains(new RetailAttackDamage(35, true));
    }
}
