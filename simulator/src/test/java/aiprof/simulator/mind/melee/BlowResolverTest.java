package aiprof.simulator.mind.melee;

import static aiprof.model.testing.MeleeXml.blow;
import static aiprof.model.testing.MeleeXml.technique;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.testing.MeleeXml;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.TechniqueAbortReason;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlowResolverTest {
    private static final String BLOCKS = "<Notice>0</Notice>";
    private static final String NEVER_BLOCKS = "<BlockSkill><Single>0</Single><Group>0</Group></BlockSkill>";

    private Ring ring = new Ring();

    private static AnimationLibrary punch(String blows) {
        return Ring.library(
                "p",
                MeleeXml.animation(
                        "Punch", "Standing", "", "", MeleeXml.frames(12, 0, 0, 18) + MeleeXml.attack(blows, 0, 20)));
    }

    /** A throws one punch at B, which has a profile with these settings and evades. */
    private Body punchAt(String blows, String settings, String evades, boolean cantTouchThis) {
        Body attacker = ring.add(0, punch(blows), null, false);
        Body victim = ring.add(1, AnimationLibrary.UNKNOWN, MeleeXml.profile(settings, "", evades, ""), cantTouchThis);
        victim.setMind(Ring.fighting(victim));
        ring.begin(7).meleeSimulation.movesOf(attacker).attack(AttackType.P);
        return victim;
    }

    private static int lost(Body body) {
        return body.healthAndShields().maxHealth() - body.healthAndShields().health();
    }

    @ParameterizedTest
    @CsvSource({
        "High,        12, 0,  true,  false, 0,  BLOCKING",
        "High,        12, 10, true,  false, 0,  STAGGERING",
        "HalfDamage,  12, 0,  true,  false, 5,  BLOCKING",
        "Low,         12, 0,  true,  false, 10, FLINCHING",
        "Unblockable, 12, 0,  true,  false, 10, FLINCHING",
        "High,        20, 0,  false, false, 10, FLINCHING",
        "High,        21, 0,  false, false, 10, STAGGERING",
        "High,        20, 0,  false, true,  10, FREE",
        "High,        21, 0,  false, true,  10, FLINCHING"
    })
    void aBlowsFlagsAndStunsDecideTheResult(
            String flags,
            int hitStun,
            int stagger,
            boolean blocks,
            boolean cantTouchThis,
            int damage,
            BodyActivity after) {
        Body victim = punchAt(
                blow(8, flags, hitStun, 8, stagger, 0, 20), blocks ? BLOCKS : BLOCKS + NEVER_BLOCKS, "", cantTouchThis);
        ring.play(10);
        assertThat(lost(victim)).isEqualTo(damage);
        assertThat(victim.activity()).isEqualTo(after);
    }

    @Test
    void aSecondHeavyBlowKnocksAStaggeringVictimDown() {
        Body victim = punchAt(blow(8, "Unblockable", 30, 0, 0, 0, 20), BLOCKS, "", false);
        ring.play(13).meleeSimulation.movesOf(ring.fight.body(0)).attack(AttackType.P);
        ring.play(10);
        assertThat(victim.activity()).isEqualTo(BodyActivity.FALLING);
    }

    @ParameterizedTest
    @CsvSource({"2, 1, 20", "6, 1, 10", "6, 0, 20"})
    void anAnimationHitsOnceUnlessItsBlowsAreActiveTogether(int secondStart, double oneHit, int damage) {
        ring = new Ring(Map.of("one-hit-per-animation", oneHit));
        Body victim = punchAt(
                blow(2, "Unblockable", 5, 0, 0, 0, 20) + blow(secondStart, "Unblockable", 5, 0, 0, 0, 20),
                BLOCKS,
                "",
                false);
        ring.play(12);
        assertThat(lost(victim)).isEqualTo(damage);
    }

    @Test
    void aNoticedLowBlowIsMetWithACrouch() {
        Body victim = punchAt(
                blow(8, "Low", 12, 8, 0, 0, 20),
                "<Dodge><Base>0</Base><Extra>0</Extra></Dodge>",
                technique(10, "RollLeft"),
                false);
        ring.play(12);
        assertThat(ring.journal.lines).endsWith("B guarded", "B blocked");
        assertThat(lost(victim)).isZero();
    }

    @Test
    void aDodgeRollsUnderTheBlow() {
        Body victim = punchAt(
                blow(8, "High", 12, 8, 0, 0, 20),
                "<Dodge><Base>100</Base></Dodge>" + NEVER_BLOCKS,
                technique(10, "RollLeft"),
                false);
        ring.play(12);
        assertThat(ring.journal.lines).endsWith("B chose EVADE 0", "B performed 0", "B played RollLeft", "B dodged");
        assertThat(lost(victim)).isZero();
    }

    @Test
    void neitherAPassiveNorAnArmedFighterBlocks() {
        Body victim = punchAt(blow(8, "High", 1, 8, 0, 0, 20), BLOCKS, "", false);
        ring.meleeSimulation.movesOf(victim).controller().setPassive(true);
        ring.play(12);
        assertThat(lost(victim)).isEqualTo(10);
        ring.begin(7).meleeSimulation.movesOf(ring.fight.body(0)).attack(AttackType.P);
        victim.hold(HeldWeaponType.ONE_HANDED_WEAPON);
        ring.play(12);
        assertThat(lost(victim)).isEqualTo(10);
    }

    @Test
    void aQuickerAttackIsThrownInsteadOfAGuard() {
        Body slow = ring.add(0, AnimationLibrary.UNKNOWN, null, false);
        Body quick = ring.add(1, AnimationLibrary.UNKNOWN, MeleeXml.profile("", technique(10, "P"), "", ""), false);
        ring.begin(10).meleeSimulation.movesOf(slow).attack(AttackType.PF);
        ring.play(1);
        quick.setMind(Ring.fighting(quick));
        ring.play(20);
        assertThat(ring.journal.lines).contains("A FLINCHING").doesNotContain("B guarded");
        assertThat(lost(quick)).isZero();
    }

    @Test
    void simultaneousBlowsBothLand() {
        Body one = ring.add(0, AnimationLibrary.UNKNOWN, null, false);
        Body other = ring.dummy();
        ring.begin(10);
        ring.meleeSimulation.movesOf(one).attack(AttackType.P);
        ring.meleeSimulation.movesOf(other).attack(AttackType.P);
        ring.play(7);
        assertThat(List.of(lost(one), lost(other))).containsExactly(5, 5);
    }

    @Test
    void cantTouchThisCannotBeThrown() {
        Body thrower = ring.add(0, AnimationLibrary.UNKNOWN, null, false);
        Body boss = ring.add(1, AnimationLibrary.UNKNOWN, null, true);
        assertThat(ring.begin(8)
                        .meleeSimulation
                        .movesOf(thrower)
                        .throwObstacle(MeleeMoveMetadata.of(ThrowType.P_Front), boss))
                .isEqualTo(TechniqueAbortReason.UNTHROWABLE);
    }
}
