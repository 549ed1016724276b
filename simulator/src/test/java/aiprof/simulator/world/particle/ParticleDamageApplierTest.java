package aiprof.simulator.world.particle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.mechanics.particle.DamageAction;
import aiprof.model.mechanics.particle.ParticleValue;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.simulator.scene.Cast;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParticleDamageApplierTest {
    private static final Cast VICTIM =
            Cast.of("guard_unarmed").behaving(CombatBehavior.Stare).with("AIConstants/Flags=0");

    private final Scene scene = new Scene(100);

    @ParameterizedTest
    @CsvSource({
        "0, 12, 5, FREE, 10", "1, 12, 0, FLINCHING, 10", "1, 0, 0, FREE, 10", "2, 12, 0, STAGGERING, 10",
                "3, 0, 2, FREE, 10",
        "3, 0, 3, STAGGERING, 10", "3, 0, 5, FALLING, 10", "4, 0, 0, FALLING, 10", "5, 0, 0, FALLING, 10",
                "6, 0, 0, FREE, 0"
    })
    void eachTypeOfDamageHasItsReaction(int type, int stun, int knockback, BodyActivity reaction, int lost) {
        Body victim = struck(VICTIM, damage(10, stun, knockback, type));

        assertThat(victim.activity()).isEqualTo(reaction);
        assertThat(victim.healthAndShields().maxHealth()
                        - victim.healthAndShields().health())
                .isEqualTo(lost);
    }

    @Test
    void aSecondHitEndsADazeUnlessItComesWithTheFirst() {
        Body victim = struck(VICTIM, damage(10, 0, 0, 4), damage(10, 0, 0, 4));
        scene.play(50);
        assertThat(victim.playback().isDazed()).isTrue();

        GunsAndProjectilesSimulation.of(scene.fight).strike(scene.fight.body(1), victim, damage(1, 0, 0, 0));
        scene.play(1);

        assertThat(victim.playback().isDazed()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1", "2"})
    void evenAHitOfNoDamageEndsAStun(int type) {
        Body victim = struck(VICTIM, damage(10, 200, 0, type));
        scene.play(5);
        assertThat(victim.isFree()).isFalse();

        GunsAndProjectilesSimulation.of(scene.fight).strike(scene.fight.body(1), victim, damage(0, 0, 0, 0));

        assertThat(victim.isFree()).isTrue();
    }

    @Test
    void noResistanceKeepsAKnockdownFromFlooring() {
        assertThat(struck(VICTIM.with("DamageFactors/Float[5]=1"), damage(10, 0, 8, 4))
                        .activity())
                .isEqualTo(BodyActivity.FALLING);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "50, true"})
    void aLyingBodyIsLong(int frames, boolean hit) {
        Body victim = struck(VICTIM, damage(1, 0, 0, frames == 0 ? 0 : 4));
        scene.play(frames);
        var path = new ShotHitTest(scene.assumptions);
        path.start.set(victim.x() - 10, 2, victim.z() + 7);
        path.step.set(20, 0, 0);

        assertThat(path.entry(victim, 0) != ShotHitTest.MISSES).isEqualTo(hit);
    }

    @Test
    void liftingAddsUpToAFall() {
        assertThat(struck(VICTIM, damage(60, 0, 0, 6), damage(40, 0, 0, 6)).activity())
                .isEqualTo(BodyActivity.FALLING);
    }

    @Test
    void aResistanceLowersKnockbackButNeverDamage() {
        Body victim = struck(VICTIM.with("DamageFactors/Float[4]=0.75"), damage(10, 0, 8, 3));

        assertThat(victim.pendingPush()).isEqualTo(2);
        assertThat(victim.healthAndShields().health()).isEqualTo(70);
    }

    @ParameterizedTest
    @CsvSource({"0, 70", "1, 74"})
    void theBossShieldNeedsItsScript(double switchedOn, int health) {
        var scripted = new Scene(100, Map.of("boss-shield", switchedOn));
        Body victim = scripted.add(0, VICTIM.with("BossShieldProtectAmount=0.4"));
        Body attacker = scripted.addDummy();
        GunsAndProjectilesSimulation.of(scripted.begin().fight).strike(attacker, victim, damage(10, 0, 0, 0));

        assertThat(victim.healthAndShields().health()).isEqualTo(health);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 0.75", "2, 0.64"})
    void aBlastFadesByItsFallOff(int fallOff, double strength) {
        assertThat(new DamageAction.Blast(ParticleValue.of(24), fallOff).strengthAt(6.0 / 24))
                .isCloseTo(strength, within(1e-9));
    }

    @Test
    void aGrenadeHurtsWhatItHitsAndThoseNearby() {
        scene.add(0, Cast.of("boss_launcher").steady().behaving(CombatBehavior.HoldAndFire));
        Body target = scene.addDummy();
        Body near = scene.addDummy();
        Body far = scene.addDummy();
        scene.begin();
        target.placeAt(0, 50);
        near.placeAt(12, 52);
        far.placeAt(-40, 52);
        scene.play(80);

        assertThat(scene.diary.losses)
                .extracting(loss -> loss.victim() + " " + loss.source())
                .containsExactly(target.index() + " SHOT", near.index() + " BLAST");
        assertThat(scene.diary.hits).isEqualTo(1);
    }

    @Test
    void aProjectileThatFliesOnHurtsEachBodyOnce() {
        scene.add(
                0,
                Cast.withParticle("sniper_plasma", "dk_plasma_p01", text -> text.replace("<Die />", ""))
                        .steady()
                        .with("MinShotDelay=500"));
        Body first = scene.addDummy();
        Body second = scene.addDummy();
        scene.begin();
        first.placeAt(0, 50);
        second.placeAt(0, 80);
        scene.play(100);

        assertThat(scene.diary.losses).extracting(Diary.Loss::victim).containsExactly(first.index(), second.index());
        assertThat(scene.diary.losses)
                .allSatisfy(loss -> assertThat(loss.damage()).isBetween(20, 24));
    }

    private Body struck(Cast cast, DamageAction... hits) {
        Body victim = scene.add(0, cast);
        Body attacker = scene.addDummy();
        scene.begin();
        for (DamageAction hit : hits) {
            GunsAndProjectilesSimulation.of(scene.fight).strike(attacker, victim, hit);
        }
        return victim;
    }

    private static DamageAction damage(int points, int stun, int knockback, int type) {
        return new DamageAction(
                ParticleValue.of(points), ParticleValue.of(stun), ParticleValue.of(knockback), type, true, true, null);
    }
}
