package aiprof.simulator.mind.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.FiredShot;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.gun.AnimationDurations;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import aiprof.simulator.world.terrain.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerShootingTest {
    @ParameterizedTest
    @CsvSource({"100, 8, 0", "100, 14.3, 7.15", "100, 21, 21", "134, 8, 0", "165, 8, 4", "196, 8, 8"})
    void theGunIsPulledTowardsOneEnemyNearTheAim(double distance, double off, double left) {
        Bout bout = new Bout("player:regular,weapon=dk_pistol");
        bout.enemy("guard_unarmed", distance, 0);

        assertThat(pulled(bout.begin(), off)).isCloseTo(left, within(0.2));
    }

    @Test
    void twoEnemiesNearTheAimOrAnInvisibleOneGiveNoHelp() {
        Bout bout = new Bout("player:regular,weapon=dk_pistol");
        Body first = bout.enemy("guard_unarmed", 100, 0);
        Body second = bout.enemy("guard_unarmed", 100, 20);
        assertThat(pulled(bout.begin(), 5)).isCloseTo(5, within(1e-6));

        first.turnInvisible(1000);
        second.turnInvisible(1000);
        assertThat(pulled(bout.play(100), -5)).isCloseTo(-5, within(1e-6));
    }

    @Test
    void theHelpPointsWhereTheEnemyIsAsTheShotLeavesAndGivesNoLead() {
        Bout bout = new Bout("player:regular,weapon=dk_pistol");
        Body enemy = bout.enemy("guard_unarmed", 100, 0);
        bout.begin().play(5, () -> enemy.locomotion().move(1, 0, 1));

        assertThat(pulled(bout, 6)).isCloseTo(SimMath.atanDegrees(enemy.x() + 1, enemy.z()), within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"player:regular, false", "player:soldier, true"})
    void anEmittersInaccuracyDoesNotCountForThePlayer(String shooter, boolean strays) {
        List<Double> cones = new ArrayList<>();
        var listener = new FightListener() {
            @Override
            public void shotFired(int frame, FiredShot shot) {
                cones.add(Math.toDegrees(shot.coneError / shot.range));
            }
        };
        Fight fight = Matchup.compile(
                        Bout.GAME.side(shooter + ",weapon=dk_pistol"),
                        Bout.GAME.side("guard_unarmed"),
                        FightSettings.usual(1))
                .newFight(listener);

        fight.run(0);

        assertThat(cones).isNotEmpty();
        // The pistol's BaseAngle is 0.2 degrees, which counts for everyone.
        assertThat(Collections.max(cones) > 0.201).isEqualTo(strays);
    }

    @Test
    void thePlayerWaitsForTheEndOfAReloadWhereAnAiDoesNot() {
        Bout bout = new Bout("player:regular,weapon=dk_pistol", "PauseAfterReload=0");
        Body enemy = bout.enemy("guard_pistol", 100, 0, "PauseAfterReload=0");
        Gun other = GunsAndProjectilesSimulation.of(bout.fight).gun(enemy);
        AnimationDurations timings =
                new AnimationDurations(bout.movesOf(enemy).moveSet().library());
        other.timeBy(timings);
        bout.begin().mind.gun.reload();
        other.reload();
        int length = timings.frames(
                Objects.requireNonNull(other.weapon()).reloadAnimation(),
                Assumption.RELOAD_FRAMES,
                bout.fight.assumptions());

        bout.play(length - 1);

        assertThat(other.isReloading()).isFalse();
        assertThat(bout.mind.gun.isReloading()).isTrue();
        assertThat(bout.play(1).mind.gun.isReloading()).isFalse();
    }

    /** The angle to the left that the gun takes, when aimed so far to the left at the height of the first enemy's pelvis. */
    private static double pulled(Bout bout, double degrees) {
        Body enemy = bout.fight.body(1);
        double drop = bout.mind.bodyAimPoints.pelvisY(enemy) - bout.mind.gun.position(new Vec3()).y;
        var aim =
                new Vec3(SimMath.sinDegrees(degrees), drop / bout.body.distanceTo(enemy), SimMath.cosDegrees(degrees));
        aim.normalize();
        new AimAssist(bout.mind).pull(aim);
        return SimMath.atanDegrees(aim.x, aim.z);
    }
}
