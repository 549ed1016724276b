package aiprof.simulator.mind.melee;

import static aiprof.model.testing.MeleeXml.animation;
import static aiprof.model.testing.MeleeXml.attack;
import static aiprof.model.testing.MeleeXml.blow;
import static aiprof.model.testing.MeleeXml.frames;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.testing.MeleeXml;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.Hit;
import aiprof.simulator.world.HitReaction;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.senses.BodyAimPoints;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What blows and throws do to bodies, where the game goes by meshes and animations. */
class ThrowsAndContactTest {
    private final Ring ring = new Ring();

    private static AnimationLibrary throwing(
            ThrowType move, int actionFrame, String victimVariant, String victimBlows) {
        String source =
                "<ThrowSource><TargetAdjustment><Position>0 0 7</Position><Angle>0</Angle></TargetAdjustment><Distance>12</Distance><TargetType>Thrown1</TargetType></ThrowSource>";
        return Ring.library(
                "throw",
                        animation(
                                Objects.requireNonNull(
                                                MeleeMoveMetadata.of(move).animation())
                                        .name(),
                                "Standing",
                                "",
                                "",
                                "<Flags>ThrowSource</Flags><ActionFrame>" + actionFrame + "</ActionFrame>"
                                        + frames(30, 0, 0, 18) + source),
                "thrown",
                        animation(
                                "Thrown1",
                                "Standing",
                                victimVariant,
                                "",
                                "<Flags>ThrowTarget</Flags>" + frames(20, 0, 0, 18) + victimBlows));
    }

    private static AnimationLibrary punching(String before, String blows) {
        return Ring.library(
                "p", animation("Punch", "Standing", "", "", before + frames(12, 0, 0, 18) + attack(blows, 0, 30)));
    }

    private MeleeMovePlayer moves(Body body) {
        return ring.meleeSimulation.movesOf(body);
    }

    private static int lost(Body body) {
        return body.healthAndShields().maxHealth() - body.healthAndShields().health();
    }

    @ParameterizedTest
    @CsvSource({"RightPistol, true", "'', false"})
    void aDisarmNeedsAVictimsAnimationWithThePistolVariant(String variant, boolean found) {
        MeleeMoveMetadata disarm = MeleeMoveMetadata.of(ThrowType.P_FrontDisarm);

        assertThat(throwing(ThrowType.P_FrontDisarm, 10, variant, "")
                        .findThrow(disarm, disarm.victimState())
                        .isPresent())
                .isEqualTo(found);
    }

    @ParameterizedTest
    @CsvSource({
        "P_FrontDisarm, RightPistol, 10,    EMPTY,             ONE_HANDED_WEAPON, EMPTY",
        "P_FrontDisarm, RightPistol, 65535, EMPTY,             EMPTY,             ONE_HANDED_WEAPON",
        "P_Front,       '',          10,    EMPTY,             ONE_HANDED_WEAPON, EMPTY",
        "P_Front,       '',          10,    TWO_HANDED_WEAPON, TWO_HANDED_WEAPON, EMPTY"
    })
    void aGunChangesHandsAtTheThrowersActionFrame(
            ThrowType move,
            String variant,
            int actionFrame,
            HeldWeaponType before,
            HeldWeaponType after,
            HeldWeaponType left) {
        Body thrower = ring.add(0, throwing(move, actionFrame, variant, ""), null, false);
        Body victim = ring.dummy();
        ring.begin(8);
        thrower.hold(before);
        victim.hold(HeldWeaponType.ONE_HANDED_WEAPON);
        assertThat(moves(thrower).throwAt(move, victim)).isTrue();

        ring.play(10);
        assertThat(victim.heldWeaponType()).isEqualTo(HeldWeaponType.ONE_HANDED_WEAPON);
        ring.play(actionFrame == 10 ? 1 : 40);
        assertThat(List.of(thrower.heldWeaponType(), victim.heldWeaponType())).containsExactly(after, left);
    }

    @ParameterizedTest
    @CsvSource({"0, true, false, 10", "1, true, false, 10", "1, true, true, 0", "1, false, false, 0"})
    void aThrownBodyHitsBystandersOfEitherSideButNotItsThrower(int side, boolean hasBlows, boolean blocks, int damage) {
        String blows = attack(blow(5, "", 1, 8, 0, 0, 10) + blow(5, "", 1, 8, 0, 180, 10), 0, 10);
        Body thrower = ring.add(0, throwing(ThrowType.P_Front, 65_535, "", hasBlows ? blows : ""), null, false);
        Body victim = ring.dummy();
        Body bystander =
                ring.add(side, AnimationLibrary.UNKNOWN, blocks ? MeleeXml.profile("", "", "", "") : null, false);
        ring.begin(8);
        bystander.placeAt(0, 17);
        bystander.face(0, -1);
        moves(thrower).throwAt(ThrowType.P_Front, victim);
        ring.play(20);

        assertThat(List.of(lost(thrower), lost(bystander))).containsExactly(0, damage);
        assertThat(bystander.healthAndShields().lastAttacker()).isEqualTo(hasBlows ? victim : null);
        assertThat(ring.journal.count("B landed") + ring.journal.count("B dealt"))
                .isZero();
    }

    /** The kick reaches 10, and the body lies 17 away. */
    @ParameterizedTest
    @CsvSource({"0, -1, true", "1, 0, false"})
    void aLyingBodyIsHitAlongItsLength(double facingX, double facingZ, boolean hit) {
        String low = blow(2, "", 1, 8, 0, 0, 10).replace("<MinY>9<", "<MinY>0<");
        Body attacker = ring.add(0, punching("", low), null, false);
        Body victim = ring.dummy();
        ring.begin(17);
        victim.take(new Hit().by(attacker, DamageSource.SHOT, 0).causing(HitReaction.KNOCKDOWN, 0, 0));
        victim.face(facingX, facingZ);
        ring.play(45);
        assertThat(ring.meleeSimulation.planning.radiusOf(victim)).isEqualTo(0.75 * 9);
        moves(attacker).attack(AttackType.P);
        ring.play(5);

        assertThat(lost(victim) > 0).isEqualTo(hit);
    }

    /** Each punch reaches 14, and an idle body has a radius of 3. Nothing connects from 25 or more. */
    @ParameterizedTest
    @CsvSource({"20, false, 0", "20, true, 10", "26, true, 0"})
    void anOutstretchedLimbCanBeHit(double distance, boolean strikesToo, int damage) {
        AnimationLibrary library = punching("", blow(2, "", 1, 8, 0, 0, 14));
        Body attacker = ring.add(0, library, null, false);
        Body victim = ring.add(1, library, null, false);
        ring.begin(distance);
        moves(attacker).attack(AttackType.P);
        if (strikesToo) {
            moves(victim).attack(AttackType.P);
        }
        ring.play(5);

        assertThat(lost(victim)).isEqualTo(damage);
    }

    @ParameterizedTest
    @CsvSource({"LeftFist, 0", "LeftFist RightFist, 10"})
    void aSecondStrikingLimbMirrorsTheExtent(String bones, int damage) {
        Body attacker = ring.add(0, punching("", blow(2, "", 1, 8, 0, 90, 10).replace("LeftFist", bones)), null, false);
        Body victim = ring.dummy();
        ring.begin(0);
        victim.placeAt(-10, 0);
        moves(attacker).attack(AttackType.P);
        ring.play(5);

        assertThat(lost(victim)).isEqualTo(damage);
    }

    @Test
    void aPredictionFollowsTheTargetsHeightsThroughItsAnimation() {
        Body attacker = ring.add(0, punching("", blow(8, "", 1, 8, 0, 0, 14)), null, false);
        Body target = ring.dummy();
        ring.begin(10);
        AnimationClip.Builder sinking = AnimationClip.lasting(5, 18, Stance.CROUCH, ring.assumptions.usedAssumptions());
        assertThat(moves(attacker).wouldHit(AttackType.P, target)).isTrue();
        target.play(sinking.span(4, 0, 5).build(), BodyActivity.GESTURING);
        ring.play(1);

        assertThat(target.top()).isEqualTo(18);
        assertThat(moves(attacker).wouldHit(AttackType.P, target)).isFalse();
    }

    @Test
    void afterAHalfTurnABodyCannotBlockFor44FramesAndFacesItsEnemyAfter50() {
        Body body =
                ring.add(0, punching("<FinalRotation>180</FinalRotation>", blow(2, "", 1, 8, 0, 0, 5)), null, false);
        Body enemy = ring.dummy();
        ring.begin(30);
        body.setMind(() -> body.locomotion().turnTowards(0, 1));
        moves(body).attack(AttackType.P);

        ring.play(12 + 44);
        assertThat(moves(body).guardAgainst(enemy)).isNull();
        ring.play(1);
        assertThat(moves(body).guardAgainst(enemy)).isNotNull();
        assertThat(ring.play(4).fight.body(0).facingZ()).isLessThan(0.999);
        assertThat(ring.play(1).fight.body(0).facingZ()).isCloseTo(1, within(1e-9));
    }

    @Test
    void aKnockdownLeavesOutTheFinalRotation() {
        Body body =
                ring.add(0, punching("<FinalRotation>180</FinalRotation>", blow(2, "", 1, 8, 0, 0, 5)), null, false);
        Body enemy = ring.dummy();
        moves(ring.begin(30).fight.body(0)).attack(AttackType.P);
        ring.play(5);
        body.take(new Hit().by(enemy, DamageSource.SHOT, 1).causing(HitReaction.KNOCKDOWN, 0, 0));

        assertThat(ring.play(60).fight.body(0).facingZ()).isEqualTo(1);
    }

    @Test
    void thePelvisIsAtTheAnimationsHeight() {
        String heights = "<Heights>" + "<Height>7</Height>".repeat(3) + "<Height>5</Height>".repeat(9) + "</Heights>";
        Body body = ring.add(0, punching(heights, blow(2, "", 1, 8, 0, 0, 5)), null, false);
        ring.dummy();
        moves(ring.begin(30).fight.body(0)).attack(AttackType.P);
        var points = new BodyAimPoints(ring.assumptions);

        assertThat(points.pelvisY(ring.play(3).fight.body(0))).isEqualTo(7);
        ring.play(1);
        assertThat(points.pelvisY(body)).isEqualTo(5);
    }

    /** The attacker travels 18 before its blow, which would take it through a target 12 away. After the blow's first frame it gains 2 more. */
    @ParameterizedTest
    @CsvSource({"1.2, 0, true", "0.8, 0, false", "1.2, 30, false"})
    void aPredictionHoldsTheAttacker3ShortOfATargetAtItsOwnHeight(double reach, int lift, boolean hits) {
        String charge = frames(12, 0, 24, 18).replace("<YOffset>0<", "<YOffset>" + lift + "<");
        Body attacker = ring.add(
                0,
                Ring.library(
                        "p",
                        animation("Punch", "Standing", "", "", charge + attack(blow(8, "", 1, 8, 0, 0, reach), 0, 30))),
                null,
                false);
        Body target = ring.dummy();
        ring.begin(12);

        assertThat(moves(attacker).wouldHit(AttackType.P, target)).isEqualTo(hits);
    }
}
