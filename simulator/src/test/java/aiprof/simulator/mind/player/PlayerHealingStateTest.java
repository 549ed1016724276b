package aiprof.simulator.mind.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.profile.game.AttackType;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Hit;
import aiprof.simulator.world.gun.Gun;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerHealingStateTest {
    @Test
    void aHypoGivesAQuarterOfFullHealthAPointAtATime() {
        Bout bout = wounded(100);
        bout.mind.hypos.take();

        assertThat(health(bout.play(12))).isEqualTo(100);
        assertThat(health(bout.play(1))).isEqualTo(101);
        assertThat(health(bout.play(13 * 60))).isEqualTo(150);
        assertThat(bout.mind.hypos.count()).isEqualTo(3);
    }

    @Test
    void eachPointOfDamageCancelsTwoAndAHalfThatAreToCome() {
        Bout bout = wounded(100);
        bout.mind.hypos.take();

        bout.body.take(new Hit().by(bout.fight.body(1), DamageSource.BLOW, 10));

        assertThat(health(bout.play(13 * 60))).isEqualTo(100 - 10 + 50 - 25);
        assertThat(Bout.lost(bout.body)).isEqualTo(10);
    }

    @Test
    void healthAboveTheMaximumDrainsByOneEvery11FramesAndIsNoLoss() {
        Bout bout = wounded(210);

        assertThat(health(bout.play(55))).isEqualTo(205);
        assertThat(health(bout.play(200))).isEqualTo(200);
        assertThat(Bout.lost(bout.body)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"300, 1, 1.25", "600, 1, 1.5", "200, 1, 1", "300, 0, 1"})
    void overpowerGrowsWithTheExcessAndNeedsDaodanPowers(int health, int powers, double factor) {
        assertThat(wounded(health, "HasDaodanPowers=" + powers)
                        .play(1)
                        .body
                        .healthAndShields()
                        .overpower())
                .isCloseTo(factor, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"K, 8, 12", "PF, 16, 24"})
    void overpowerMultipliesBlowsAndThrows(AttackType press, int plain, int overpowered) {
        List<Integer> damage = Stream.of(200, 600)
                .map(health -> {
                    Bout bout = wounded(health, "HasDaodanPowers=1").play(1);
                    bout.controls.press(press);
                    return Bout.lost(bout.play(70).fight.body(1));
                })
                .toList();

        assertThat(damage).containsExactly(plain, overpowered);
    }

    @Test
    void overpowerMultipliesKnockback() {
        List<Double> pushes = Stream.of(200, 600)
                .map(health -> {
                    Bout bout = wounded(health, "HasDaodanPowers=1").play(1);
                    bout.controls.press(AttackType.K);
                    while (bout.blows() == 0 && bout.fight.frame() < 30) {
                        bout.play(1);
                    }
                    return bout.fight.body(1).pendingPush();
                })
                .toList();

        assertThat(pushes.get(1) / pushes.get(0)).isCloseTo(1.5, within(1e-9));
    }

    @Test
    void aPlayerTakesHyposUpToItsHypoHealthAndCarriesTheRestOn() {
        Bout bout = new Bout("player:regular,weapon=dk_pistol,never=shoot", "Hypo/Use=4");
        bout.enemy("guard_unarmed", 390, 0);
        bout.beginUnaided();
        PlayerSupplies fresh = bout.mind.supplies();
        var gun = new Gun.Contents(fresh.gun().weapon(), 3, 1, 0);

        bout.mind.startWith(new PlayerSupplies(30, 7, 3, gun));
        bout.beginUnaided().play(5);

        assertThat(bout.diary.frames(bout.body, AiEventType.TOOK_HYPO)).hasSize(2);
        assertThat(bout.mind.supplies()).isEqualTo(new PlayerSupplies(130, 7, 1, gun));
        bout.mind.startWith(null);
        assertThat(bout.beginUnaided().mind.supplies()).isEqualTo(fresh);
        assertThat(List.of(fresh.health(), fresh.hypos(), fresh.gun().rounds())).containsExactly(200, 4, 10);
    }

    private static Bout wounded(int health, String... changes) {
        Bout bout = new Bout(
                "player:regular",
                Stream.concat(Stream.of("Hypo/Use=4"), Stream.of(changes)).toArray(String[]::new));
        bout.enemy("guard_unarmed", 10, 0, "BlockSkill/Single=0");
        bout.begin().body.healthAndShields().setHealth(health);
        return bout;
    }

    private static int health(Bout bout) {
        return bout.body.healthAndShields().health();
    }
}
