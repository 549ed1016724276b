package aiprof.simulator.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.mechanics.moves.Stance;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.terrain.OpenFloorTerrain;
import aiprof.simulator.world.terrain.Vec2;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BodyTest {
    private final Assumptions assumptions = Assumptions.defaults();
    private final Fight fight = new Fight(
            new FightConditions(1, 60, Difficulty.NORMAL, assumptions),
            new OpenFloorTerrain(assumptions),
            FightListener.NONE);
    private final Body enemy = fight.add(1, BodySpec.plain(100, assumptions));

    /** A body at the origin that faces +z, with its enemy 60 units ahead. */
    private Body body(int shield, double rotationSpeed, boolean cantTouchThis) {
        BodySpec plain = BodySpec.plain(100, assumptions);
        Body body = fight.add(
                0,
                new BodySpec(
                        new BodySpec.Traits(100, shield, rotationSpeed, 30, 30, cantTouchThis),
                        plain.jump(),
                        plain.movements()));
        fight.begin(0);
        body.placeAt(0, 0);
        enemy.placeAt(0, 60);
        return body;
    }

    private Body body() {
        return body(0, 1, false);
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            fight.step();
        }
    }

    private Hit shot(int damage, HitReaction reaction) {
        return new Hit().by(enemy, DamageSource.SHOT, damage).causing(reaction, 10, 0);
    }

    @ParameterizedTest
    @CsvSource({"103, 10, 103", "103, 11, 102", "103, 200, 100", "40, 200, 40"})
    void onlyHealthAboveTheMaximumDrains(int start, int frames, int left) {
        BodySpec plain = BodySpec.plain(100, assumptions);
        var traits = new BodySpec.Traits(100, start, 0, 1, 30, 30, false, false, 0);
        Body body = fight.add(0, new BodySpec(traits, plain.jump(), plain.movements()));
        fight.begin(0);
        play(frames);

        assertThat(body.healthAndShields().health()).isEqualTo(left);
        assertThat(body.healthAndShields().lost()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"1, 36", "2, 72", "100, 170", "0, 0", "-1, 0", "NaN, 0"})
    void turnsAtItsRotationSpeed(double rotationSpeed, double degrees) {
        Body body = body(0, rotationSpeed, false);
        body.setMind(() -> body.locomotion().turnTowards(SimMath.sinDegrees(170), SimMath.cosDegrees(170)));
        play(10);
        assertThat(Math.toDegrees(Math.atan2(body.facingX(), body.facingZ()))).isCloseTo(degrees, within(1e-6));
    }

    @Test
    void aRunHasAStartAndAStop() {
        Body body = body();
        body.setMind(() -> body.locomotion().run(0, 5));
        play(16);
        assertThat(body.stance()).isEqualTo(Stance.RUN_FORWARD);
        assertThat(body.z()).isCloseTo(3 + 10, within(1e-9));
        body.setMind(Mind.IDLE);
        play(20);
        assertThat(body.z()).isCloseTo(3 + 10 + 3, within(1e-9));
    }

    @Test
    void runningIntoSomeoneStopsAtThemWithoutShoving() {
        Body body = body();
        body.setMind(() -> body.locomotion().run(0, 1));
        play(100);
        assertThat(body.z()).isCloseTo(54, within(1e-6));
        assertThat(enemy.z()).isEqualTo(60);
    }

    @Test
    void overlappingBodiesAreNotPushedApartButCannotCloseIn() {
        Body body = body();
        enemy.placeAt(0, 0.3);
        play(5);
        assertThat(body.distanceTo(enemy)).isEqualTo(0.3);

        body.setMind(() -> body.locomotion().move(0, 1, 0.5));
        play(5);
        assertThat(body.z()).isCloseTo(0, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, true"})
    void aJumperPassesOverABodyThatItDoesNotTouch(boolean crouching, boolean passes) {
        Body body = body();
        enemy.placeAt(0, 14);
        enemy.setMind(crouching ? enemy.locomotion()::crouch : Mind.IDLE);
        body.locomotion().jump(0, 1, 1);
        play(70);

        assertThat(body.z() > enemy.z()).isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource({"true, 38, 10.6", "false, 53, 18.1"})
    void aJumpGoesHigherWhileItsKeyIsHeldAndEndsInALanding(boolean tapped, int frames, double height) {
        Body body = body();
        body.locomotion().jump(0, 0, 0);
        int airFrames = 0;
        double highest = 0;
        while (body.activity() == BodyActivity.FREE) {
            play(1);
            if (tapped && body.locomotion().isAirborne() && airFrames == 0) {
                body.locomotion().releaseJump();
            }
            airFrames += body.y() > 0 ? 1 : 0;
            highest = Math.max(highest, body.y());
        }

        assertThat(airFrames + 1).isEqualTo(frames);
        assertThat(highest).isCloseTo(height, within(0.05));
        assertThat(body.playback().clip()).isSameAs(body.bodySpec().movements().landing());
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "399.5, 0.5"})
    void anAiExpectsNoKnockbackOfABodyUnlessItTouchesSomething(double x, double expected) {
        Body body = body();
        body.placeAt(x, 0);
        body.take(shot(1, HitReaction.FLINCH).pushing(15, 0));
        play(1);

        assertThat(body.velocityX()).isCloseTo(Math.min(1.05, 400 - x), within(1e-9));
        assertThat(body.expectedVelocity(new Vec2()).x).isCloseTo(expected, within(1e-9));
    }

    @Test
    void anAiExpectsTheMeanTravelOfAnAnimationsLastFourFrames() {
        Body body = body();
        AnimationClip.Builder clip = AnimationClip.lasting(10, 18, Stance.STAND, assumptions.usedAssumptions());
        IntStream.range(0, 10).forEach(frame -> clip.step(frame, 0, frame));
        body.play(clip.build(), BodyActivity.GESTURING);
        play(6);

        assertThat(body.expectedVelocity(new Vec2()).z).isEqualTo((2 + 3 + 4 + 5) / 4.0);
    }

    @Test
    void aHitOnTheFrameOfAKnockdownLeavesTheDazeAndOneDuringTheFallCutsItToAFrame() {
        Body body = body();
        body.take(shot(1, HitReaction.KNOCKDOWN));
        body.take(shot(1, HitReaction.TWITCH));
        play(60);
        assertThat(body.playback().isDazed()).isTrue();

        fight.begin(0);
        body.take(shot(1, HitReaction.KNOCKDOWN));
        play(1);
        body.take(shot(1, HitReaction.TWITCH));
        play(40);
        assertThat(body.activity()).isEqualTo(BodyActivity.LYING);
        play(1);
        assertThat(body.activity()).isEqualTo(BodyActivity.GETTING_UP);
    }

    @Test
    void theRimEndsARetreat() {
        Body body = body();
        body.setMind(() -> body.locomotion().run(0, -1));
        play(700);
        assertThat(body.z()).isCloseTo(-400, within(1e-6));
    }

    @Test
    void anyReactionInTheAirIsAKnockdown() {
        Body body = body();
        body.locomotion().jump(0, 0, 0);
        play(20);
        assertThat(body.y()).isPositive();
        body.take(shot(1, HitReaction.STUN));
        assertThat(body.activity()).isEqualTo(BodyActivity.FALLING);
        play(41);
        assertThat(body.y()).isZero();
        assertThat(body.activity()).isEqualTo(BodyActivity.LYING);
    }

    @ParameterizedTest
    @CsvSource({
        "2.2, false, FREE",
        "2.3, false, STAGGERING",
        "4.2, false, FALLING",
        "2.3, true, STAGGERING",
        "4.2, true, FALLING"
    })
    void aShotsPushDecidesTheReactionWhateverCantTouchThisSays(double push, boolean cantTouchThis, BodyActivity after) {
        Body body = body(0, 1, cantTouchThis);
        body.take(shot(1, HitReaction.BY_PUSH).pushing(push, 0));
        assertThat(body.activity()).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource({"false, LYING", "true, GETTING_UP"})
    void damageEndsADaze(boolean hitAgain, BodyActivity after) {
        Body body = body();
        body.take(shot(1, HitReaction.KNOCKDOWN));
        play(45);
        if (hitAgain) {
            body.take(shot(1, HitReaction.TWITCH));
        }
        play(5);
        assertThat(body.activity()).isEqualTo(after);
    }

    @Test
    void anEnergyShieldTakesWholeShotsButNoBlows() {
        Body body = body(5, 1, false);
        assertThat(body.take(new Hit().by(enemy, DamageSource.BLOW, 7))).isEqualTo(7);
        assertThat(body.take(shot(50, HitReaction.KNOCKDOWN))).isZero();
        assertThat(body.isFree()).isTrue();
        assertThat(body.take(shot(50, HitReaction.TWITCH))).isEqualTo(50);
    }

    @Test
    void twoDeathsInOneFrameAreADraw() {
        Body body = body();
        assertThat(body.take(shot(500, HitReaction.TWITCH))).isEqualTo(100);
        enemy.take(shot(500, HitReaction.TWITCH));
        assertThat(fight.step()).isEqualTo(DuelOutcome.DOUBLE_KILL);
    }

    @Property(seed = "1", tries = 50)
    void aPairOfDuelsSwapsPlacesAndLuck(@ForAll int pair) {
        Fight mirrored = new Fight(
                new FightConditions(7, 60, Difficulty.NORMAL, assumptions),
                new OpenFloorTerrain(assumptions),
                FightListener.NONE);
        Body one = mirrored.add(0, enemy.bodySpec());
        Body other = mirrored.add(1, enemy.bodySpec());
        long duel = 2 * Math.abs((long) pair);
        mirrored.begin(duel);
        List<Double> first = List.of(one.z(), one.randomStreams().fraction(RandomPurpose.BLOCK));
        assertThat(one.distanceTo(other)).isBetween(54.0, 66.0);
        mirrored.begin(duel + 1);
        other.randomStreams().fraction(RandomPurpose.DODGE);
        assertThat(List.of(other.z(), other.randomStreams().fraction(RandomPurpose.BLOCK)))
                .isEqualTo(first);
    }
}
