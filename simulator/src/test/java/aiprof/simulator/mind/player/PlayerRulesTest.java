package aiprof.simulator.mind.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.ThrowType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Hit;
import aiprof.simulator.world.HitReaction;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.moves.CompiledThrow;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules by which the player fights hand to hand and the AI does not. */
class PlayerRulesTest {
    private static final String PLAYER = "player:regular";
    private static final String BUILT_IN = "player:regular,class=default";
    private static final String GUARD = "guard_unarmed";

    @ParameterizedTest
    @CsvSource({"0, 0, true", "19, 0, true", "21, 0, false", "120, 120, true", "0, 90, false"})
    void aBlockNeedsNoRollButTheAttackerWithin20DegreesOfTheView(double attackerAt, double view, boolean blocks) {
        Bout bout = new Bout(PLAYER, "BlockChance=0");
        Body enemy = bout.enemy(GUARD, 10, attackerAt);
        bout.begin().controls.lookAt(SimMath.sinDegrees(view), SimMath.cosDegrees(view));

        bout.movesOf(enemy).attack(AttackType.P);

        assertThat(Bout.lost(bout.play(15).body)).isEqualTo(blocks ? 0 : 5);
        assertThat(bout.diary.blocks).isEqualTo(blocks ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "stand | KD | | false",
                "crouch | KD | | true",
                "back | P | | true",
                "forward | P | | false",
                "turn | P | | true",
                "stand | P | ,weapon=dk_pistol | true",
                "stand | P | ,weapon=dk_plasma | false",
                "stand | P | ,never=block | false"
            })
    void aBlockNeedsTheRightStanceAndAllowsAPistol(
            String doing, AttackType attack, @Nullable String parts, boolean blocks) {
        Bout bout = new Bout(PLAYER + Objects.requireNonNullElse(parts, ""));
        Body enemy = bout.enemy(GUARD, 7, 0);
        bout.begin().movesOf(enemy).attack(attack);

        bout.play(21, () -> {
            switch (doing) {
                case "crouch" -> bout.body.locomotion().crouch();
                case "back" -> bout.body.locomotion().run(0, -1);
                case "forward" -> bout.body.locomotion().run(0, 1);
                case "turn" -> bout.body.locomotion().turnTowards(1, 0);
                default -> {}
            }
        });

        assertThat(bout.diary.blocks).isEqualTo(blocks ? 1 : 0);
        assertThat(bout.blows()).isEqualTo(blocks ? 0 : 1);
    }

    @Test
    void thereIsNoBlockInHitStun() {
        Bout bout = new Bout(PLAYER);
        Body enemy = bout.enemy(GUARD, 10, 0);
        bout.begin().body.take(new Hit().by(enemy, DamageSource.BLOW, 0).causing(HitReaction.STUN, 1, 20));

        assertThat(bout.play(10).movesOf(bout.body).guardAgainst(enemy)).isNull();
        assertThat(bout.play(11).movesOf(bout.body).guardAgainst(enemy)).isNotNull();
    }

    @Test
    void thePlayerGetsUpAsSoonAsTheFallEndsWhileAnAiOfItsClassLiesDazed() {
        Bout bout = new Bout(PLAYER);
        Body enemy = bout.enemy(GUARD, 50, 0);
        bout.begin().body.take(new Hit().by(enemy, DamageSource.BLOW, 0).causing(HitReaction.KNOCKDOWN, 0, 0));
        enemy.take(new Hit().by(bout.body, DamageSource.BLOW, 0).causing(HitReaction.KNOCKDOWN, 0, 0));

        bout.play(41);

        assertThat(bout.body.activity()).isEqualTo(BodyActivity.GETTING_UP);
        assertThat(enemy.playback().isDazed()).isTrue();
    }

    @Test
    void theBodyTurnsFourAndAHalfDegreesAFrameWhateverItsClassSays() {
        Bout bout = new Bout(PLAYER, "RotationSpeed=0.1");
        bout.enemy(GUARD, 100, 0);

        bout.begin().play(10, () -> bout.body.locomotion().turnTowards(1, 0));

        assertThat(bout.facing()).isCloseTo(45, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "P, 39, 80, 80",
        "P, 41, 80, 0",
        "P, 20, 95, 0",
        "P, 20, -60, -60",
        "PL, 20, 120, 30",
        "KB, 20, 150, -30"
    })
    void aBlowSnapsToAnEnemyWithin40UnitsAnd90DegreesOfItsDirection(
            AttackType attack, double distance, double degrees, double facing) {
        Bout bout = new Bout(BUILT_IN);
        bout.enemy(GUARD, distance, degrees);

        bout.begin().controls.press(attack);

        assertThat(bout.facing()).isCloseTo(facing, within(1e-6));
    }

    @Test
    void aBlowSnapsToTheEnemyNearestItsDirectionAndNotInTheAir() {
        Bout bout = new Bout(BUILT_IN);
        bout.enemy(GUARD, 10, 60);
        bout.enemy(GUARD, 35, -20);

        bout.begin().controls.press(AttackType.P);
        assertThat(bout.facing()).isCloseTo(-20, within(1e-6));

        bout.begin()
                .play(10, () -> bout.body.locomotion().jump(0, 0, 0))
                .controls
                .press(AttackType.J_K);
        assertThat(bout.play(1).body.activity()).isEqualTo(BodyActivity.ATTACKING);
        assertThat(bout.facing()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "PF, 9, 0, 180, P_Front",
        "KF, 9, 0, 180, K_Front",
        "PF, 9, 0, 95, P_Front",
        "PF, 9, 0, 85, P_Behind",
        "KF, 9, 0, 0, K_Behind",
        "PF, 9, 44, 180, P_Front",
        "PF, 9, 46, 180, PF",
        "PF, 11, 0, 180, PF",
        "P, 9, 0, 180, P"
    })
    void forwardWithAnAttackThrowsFromAnySide(
            AttackType press, double distance, double degrees, double enemyFacing, String move) {
        Bout bout = new Bout(BUILT_IN);
        Body enemy = bout.enemy(GUARD, distance, degrees);
        bout.begin();
        enemy.face(SimMath.sinDegrees(enemyFacing), SimMath.cosDegrees(enemyFacing));

        bout.controls.press(press);

        assertThat(bout.moves()).containsExactly(move);
    }

    @Test
    void noThrowReachesBeyond24Units() {
        Bout bout = new Bout(PLAYER);
        Body enemy = bout.enemy(GUARD, 9, 0);
        CompiledThrow own =
                Objects.requireNonNull(bout.movesOf(bout.body).moveSet().throwOf(ThrowType.P_Front, Stance.STAND));
        var longer = new CompiledThrow(own.thrower(), own.victim(), 40, own.place(), own.facing(), 0, 0, null);

        assertThat(bout.movesOf(bout.body).throwRange(longer)).isEqualTo(24);
        assertThat(bout.movesOf(enemy).throwRange(longer)).isEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource({"guard_pistol, P_FrontDisarm, dk_pistol", "sniper_plasma, P_FrontRifDisarm, dk_plasma"})
    void aThrowDisarmsByItselfAndTakesRiflesToo(String victim, String move, String weapon) {
        Bout bout = new Bout(BUILT_IN);
        bout.enemy(victim, 9, 0);

        bout.begin().controls.press(AttackType.PF);
        bout.play(40);

        assertThat(bout.moves()).containsExactly(move);
        assertThat(Objects.requireNonNull(bout.mind.gun.weapon()).name()).endsWith(weapon);
    }

    /** The punch lasts 22 frames, and is followed by a pause of 6. */
    @ParameterizedTest
    @CsvSource({"13, PP, P, 0", "14, PP, P PP, 22", "14, K, P K, 28", "32, PP, P PP, 32", "33, PP, P P, 33"})
    void aPressIsKeptInTheLast8FramesAndAComboIsRememberedFor10(
            int pressedAt, AttackType second, String moves, int startsAt) {
        Bout bout = new Bout(PLAYER);
        bout.enemy(GUARD, 100, 0);
        bout.begin().controls.press(AttackType.P);

        bout.play(pressedAt).controls.press(second);
        int started = 0;
        while (bout.moves().size() < 2 && bout.fight.frame() < 60) {
            started = bout.fight.frame();
            bout.play(1);
        }

        assertThat(String.join(" ", bout.moves())).isEqualTo(moves);
        assertThat(bout.moves().size() < 2 ? 0 : Math.max(started, pressedAt)).isEqualTo(startsAt);
    }

    @Test
    void crouchWithADirectionRollsAndInARunSlides() {
        Bout bout = new Bout(BUILT_IN);
        Body enemy = bout.enemy(GUARD, 200, 0);

        bout.begin().controls.escape(BodySide.LEFT, enemy);
        bout.play(60, () -> bout.body.locomotion().run(0, 1)).controls.escape(BodySide.FRONT, enemy);

        assertThat(bout.moves()).containsExactly("RollLeft", "SlideForward");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {BUILT_IN + " | 80", PLAYER + " | 50"})
    void aSprintIsAsFastAsItsAnimationOrElseThePlainRun(String player, double speed) {
        Bout bout = new Bout(player);
        bout.enemy(GUARD, 200, 0);

        bout.begin().play(30, () -> bout.controls.sprint(0, 1));

        assertThat(bout.body.velocityZ() * SimMath.FRAMES_PER_SECOND).isCloseTo(speed, within(2.0));
    }
}
