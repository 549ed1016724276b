package aiprof.simulator.mind.oni;

import static aiprof.simulator.world.AiEventType.ADVANCED;
import static aiprof.simulator.world.AiEventType.BACKED_OFF;
import static aiprof.simulator.world.AiEventType.CHANNELLED_LIGHTNING;
import static aiprof.simulator.world.AiEventType.CLOSED_TO_MELEE;
import static aiprof.simulator.world.AiEventType.HELD;
import static aiprof.simulator.world.AiEventType.RAISED_ALARM;
import static aiprof.simulator.world.AiEventType.RAN_FOR_ALARM;
import static aiprof.simulator.world.AiEventType.REGENERATED;
import static aiprof.simulator.world.AiEventType.RETREATED;
import static aiprof.simulator.world.AiEventType.SHIELD_DROPPED;
import static aiprof.simulator.world.AiEventType.SHIELD_RESTORED;
import static aiprof.simulator.world.AiEventType.TELEPORTED;
import static aiprof.simulator.world.AiEventType.THREW_FIREBALL;
import static aiprof.simulator.world.AiEventType.TURNED_INVISIBLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.mechanics.arena.FloorPlan.Console;
import aiprof.model.mechanics.arena.FloorPosition;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.simulator.scene.Cast;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.DamageSource;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A scene for each of the fourteen combat behaviours, against a dummy 200 units away. */
class BehaviorsTest {
    private static final Cast GUARD = Cast.of("guard_pistol").with("Health=300", "Ammo/Use=99");
    private static final Cast MURO = GUARD.with("HasDaodanPowers=0", "HasSupershield=1");

    private final Scene scene = new Scene(200);
    private final Diary diary = scene.diary;
    private final Body dummy = scene.addDummy();

    @Test
    void stareWatchesAndDoesNothing() {
        Body actor = stage(GUARD, CombatBehavior.Stare);
        dummy.placeAt(100, actor.z());
        scene.play(300);

        assertThat(diary.shots(actor)).isEmpty();
        assertThat(actor.distanceTo(dummy)).isEqualTo(100);
        assertThat(actor.facingX()).isCloseTo(1, within(1e-6));
    }

    @ParameterizedTest
    @EnumSource(names = {"None", "HoldAndFire"})
    void holdAndFireShootsFromWhereItStands(CombatBehavior behavior) {
        Body actor = stage(GUARD, behavior);
        scene.play(300);

        assertThat(diary.shots(actor))
                .hasSizeGreaterThan(5)
                .allSatisfy(shot -> assertThat(shot.range()).isGreaterThan(199));
        assertThat(actor.z()).isEqualTo(-100);
    }

    @Test
    void firingChargeShootsOnItsWayInAndStopsShort() {
        Body actor = stage(GUARD, CombatBehavior.FiringCharge);
        scene.play(400);

        assertThat(diary.deeds(actor)).containsSubsequence(ADVANCED, HELD).doesNotContain(CLOSED_TO_MELEE);
        assertThat(diary.shots(actor)).anyMatch(shot -> shot.range() > 100 && shot.range() < 180);
        assertThat(actor.distanceTo(dummy)).isBetween(6.0, 30.0);
    }

    @Test
    void meleeClosesInWithoutAShot() {
        Body actor = stage(GUARD, CombatBehavior.Melee);
        scene.play(400);

        assertThat(diary.shots(actor)).isEmpty();
        assertThat(diary.losses).isNotEmpty().allMatch(loss -> loss.source() == DamageSource.BLOW);
    }

    @Test
    void barabasShootPausesAfterEachVolley() {
        Body actor = stage(GUARD, CombatBehavior.BarabasShoot);
        scene.play(900);

        assertThat(diary.shotIntervals(actor))
                .hasSizeGreaterThan(2)
                .allSatisfy(frames -> assertThat(frames).isBetween(180, 240));
        assertThat(actor.z()).isEqualTo(-100);
    }

    @Test
    void barabasAdvanceFiresOnceAndRunsInWithSecondaryFire() {
        Cast twoModes = GUARD.with(
                "ONWC/Flags=SecondaryFire AutoRelease",
                "MaxShots=99",
                "FiringModeCount=2",
                "ParticleCount=2",
                "AIFiringMode[2]/PredictionSpeed=1200",
                "AIFiringMode[2]/AimRadius=3",
                "ONWCParticle[2]/ParticleClass=dk_pistol_e01",
                "ONWCParticle[2]/UsedAmmo=1",
                "ONWCParticle[2]/ShotDelay=100",
                "ONWCParticle[2]/TriggeredBy=1");
        Body actor = stage(twoModes, CombatBehavior.BarabasAdvance);
        scene.play(120);
        double travel = actor.z() + 100;
        scene.play(540);

        assertThat(travel).isGreaterThan(100);
        assertThat(diary.shots(actor))
                .extracting(Diary.Measured::mode)
                .startsWith(0, 1, 1, 1)
                .containsSubsequence(0, 1, 0, 1);
    }

    @Test
    void aMuzzleThatBothModesShareMeasuresAnAcceleratingShotAsTwoMuzzlesDo() {
        Cast twoModes = Cast.armedWith("ar_swarm")
                .with(
                        "ONWC/Flags=SecondaryFire AutoRelease",
                        "MaxShots=99",
                        "FiringModeCount=2",
                        "ONWCParticle[1]/ParticleClass=ar_phase_e01",
                        "ONWCParticle[2]/ParticleClass=ar_phase_e01",
                        "AIFiringMode[2]/PredictionSpeed=150",
                        "AIFiringMode[2]/AimRadius=3",
                        "ONWCParticle[1]/Transform=0 -1 0 1 0 0 0 0 1 5 0 1.1",
                        "ONWCParticle[2]/Transform=0 -1 0 1 0 0 0 0 1 5 0 1.1");
        List<Diary.Measured> shared =
                secondaryShots(twoModes.with("ParticleCount=1", "ONWCParticle[1]/TriggeredBy=-1"));

        assertThat(shared)
                .isNotEmpty()
                .isEqualTo(secondaryShots(twoModes.with("ParticleCount=2", "ONWCParticle[2]/TriggeredBy=1")));
    }

    private static List<Diary.Measured> secondaryShots(Cast cast) {
        Scene own = new Scene(400);
        Body runner = own.addDummy();
        own.add(0, cast.behaving(CombatBehavior.BarabasAdvance));
        own.begin();
        for (int frame = 0; frame < 600; frame++) {
            runner.locomotion().move(1, 0, 0.4);
            own.play(1);
        }
        return own.diary.measured.stream().filter(shot -> shot.mode() == 1).toList();
    }

    @Test
    void barabasMeleeFightsUntilHeIsWoundedAndThenFleesToHeal() {
        Body actor = stage(GUARD, CombatBehavior.BarabasMelee);
        scene.play(300);
        Scene.hurt(actor, dummy, DamageSource.BLOW, 190);
        scene.playUntil(actor, REGENERATED);
        double fledTo = actor.distanceTo(dummy);
        scene.playUntil(actor, CLOSED_TO_MELEE);

        assertThat(diary.deeds(actor)).containsSubsequence(CLOSED_TO_MELEE, RETREATED, REGENERATED, CLOSED_TO_MELEE);
        assertThat(fledTo).isGreaterThanOrEqualTo(80);
        assertThat(actor.healthAndShields().health()).isEqualTo(240);
        assertThat(diary.shots(actor)).isEmpty();
    }

    @Test
    void barabasCannotHealFor117FramesAfterAHitThatLeavesHim30Percent() {
        Body actor = stage(GUARD, CombatBehavior.BarabasShoot);
        Scene.hurt(actor, dummy, DamageSource.BLOW, 210);
        scene.playUntil(actor, REGENERATED);

        assertThat(diary.frames(actor, REGENERATED).get(0)).isBetween(117, 121);
    }

    @Test
    void barabasWaitsAfterHealing() {
        Body actor = stage(GUARD, CombatBehavior.BarabasShoot);
        Scene.hurt(actor, dummy, DamageSource.BLOW, 210);
        scene.playUntil(actor, REGENERATED).play(75 * OniMind.TICK);
        assertThat(actor.healthAndShields().health()).isEqualTo(240);
        int healed = scene.fight.frame();

        Scene.hurt(actor, dummy, DamageSource.BLOW, 150);
        scene.playUntil(actor, REGENERATED);

        assertThat(scene.fight.frame() - healed).isCloseTo(240, within(2 * OniMind.TICK));
    }

    @Test
    void barabasFleesFor240FramesAndThenWaits600() {
        Body actor = stage(GUARD, CombatBehavior.BarabasMelee);
        Scene.hurt(actor, dummy, DamageSource.BLOW, 210);
        for (int frame = 0; frame < 1000; frame++) {
            actor.placeAt(0, 0);
            dummy.placeAt(0, 30);
            scene.play(1);
        }

        List<Integer> flights = diary.frames(actor, RETREATED);
        assertThat(diary.frames(actor, CLOSED_TO_MELEE).get(1) - flights.get(0)).isEqualTo(240);
        assertThat(flights.get(1) - flights.get(0)).isEqualTo(240 + 600);
    }

    @Test
    void superNinjaFireballThrowsOneAndAdvances() {
        Body actor = stage(GUARD, CombatBehavior.SuperNinjaFireball);
        scene.play(1400);

        assertThat(diary.frames(actor, THREW_FIREBALL))
                .hasSize(2)
                .first()
                .satisfies(frame -> assertThat(frame).isBetween(59, 59 + OniMind.TICK));
        assertThat(diary.deeds(actor)).containsSubsequence(THREW_FIREBALL, ADVANCED);
        assertThat(diary.losses).extracting(Diary.Loss::damage).containsExactly(30, 30);
    }

    @Test
    void superNinjaAdvanceTeleportsBehindOrVanishes() {
        Body actor = stage(GUARD, CombatBehavior.SuperNinjaAdvance);
        var tricks = new HashSet<AiEventType>();
        for (int duel = 0; duel < 20; duel += 2) {
            diary.entries.clear();
            scene.fight.begin(duel);
            scene.play(5);
            boolean teleported = diary.deeds(actor).contains(TELEPORTED);
            assertThat(actor.z() - dummy.z() > 10).isEqualTo(teleported);
            scene.play(100);
            assertThat(actor.isHidden()).isEqualTo(!teleported);
            tricks.addAll(diary.deeds(actor));
        }

        assertThat(tricks).contains(TELEPORTED, TURNED_INVISIBLE);
    }

    @Test
    void superNinjaMeleeTeleportsAwayWhenHurt() {
        Body actor = stage(GUARD, CombatBehavior.SuperNinjaMelee);
        scene.play(300);
        Scene.hurt(actor, dummy, DamageSource.BLOW, 34);
        scene.play(100);
        assertThat(diary.deeds(actor)).contains(CLOSED_TO_MELEE).doesNotContain(TELEPORTED);

        Scene.hurt(actor, dummy, DamageSource.BLOW, 1);
        scene.playUntil(actor, TELEPORTED);

        assertThat(dummy.forwardPart(actor.x() - dummy.x(), actor.z() - dummy.z()))
                .isCloseTo(200, within(2.0));
    }

    @ParameterizedTest
    @CsvSource({"269, 34", "270, 31", "330, 25", "900, 0"})
    void aSuperNinjasDamageIsKeptAndThenDrains(int frames, int left) {
        RecentDamage damage = SuperNinjaBehavior.newDamageMemory();
        damage.add(34, 0);

        assertThat(damage.amount(frames)).isEqualTo(left);
    }

    @Test
    void muroMayDropHisShieldOnlyOnceItHasBeenFullFor360Frames() {
        Body actor = stage(MURO, CombatBehavior.MutantMuroMelee);
        assertThat(framesUntilHeMayDropIt(actor)).isCloseTo(360, within(OniMind.TICK));

        actor.play(shieldDroppingClip(), BodyActivity.ATTACKING);
        scene.play(10);

        assertThat(10 + framesUntilHeMayDropIt(actor)).isBetween(990, 990 + 2 * OniMind.TICK);
    }

    @Test
    void runForAlarmRaisesItAndOnlyThenShoots() {
        Body actor = scene.add(0, GUARD.behaving(CombatBehavior.RunForAlarm));
        scene.beginWith(new Console(new FloorPosition(100, -100), 0));
        scene.playUntil(actor, RAISED_ALARM);
        assertThat(diary.deeds(actor)).contains(RAN_FOR_ALARM);
        assertThat(diary.shots(actor)).isEmpty();

        scene.play(200);

        assertThat(diary.shots(actor)).isNotEmpty();
    }

    @Test
    void mutantMuroMeleeIsShieldedUntilAMoveDropsItAndThenLeapsBack() {
        Body actor = stage(MURO, CombatBehavior.MutantMuroMelee);
        scene.play(300);
        Scene.hurt(actor, dummy, DamageSource.BLOW, 50);
        assertThat(actor.healthAndShields().health()).isEqualTo(300);

        actor.play(shieldDroppingClip(), BodyActivity.ATTACKING);
        scene.playUntil(actor, SHIELD_DROPPED);
        Scene.hurt(actor, dummy, DamageSource.BLOW, 12);
        scene.playUntil(actor, BACKED_OFF).playUntil(actor, SHIELD_RESTORED);

        assertThat(actor.healthAndShields().health()).isEqualTo(288);
        assertThat(diary.frames(actor, SHIELD_RESTORED).get(0)
                        - diary.frames(actor, SHIELD_DROPPED).get(0))
                .isCloseTo(495, within(5));
    }

    @Test
    void muroThunderboltChannelsUntilItsTimeIsUpAndThenAdvances() {
        Body actor = stage(MURO, CombatBehavior.MuroThunderbolt);
        scene.playUntil(actor, ADVANCED);

        assertThat(diary.deeds(actor)).containsSubsequence(CHANNELLED_LIGHTNING, SHIELD_DROPPED, ADVANCED);
        assertThat(scene.fight.frame()).isBetween(720, 726);
        assertThat(diary.losses).hasSizeBetween(11, 12);
    }

    @Test
    void muroThunderboltIsStoppedByDamage() {
        Body actor = stage(MURO, CombatBehavior.MuroThunderbolt);
        scene.play(100);
        Scene.hurt(actor, dummy, DamageSource.SHOT, 36);
        scene.playUntil(actor, ADVANCED);

        assertThat(scene.fight.frame()).isLessThan(110);
    }

    private AnimationClip shieldDroppingClip() {
        return AnimationClip.lasting(20, 18, Stance.STAND, scene.assumptions.usedAssumptions())
                .droppingShield(true)
                .build();
    }

    private int framesUntilHeMayDropIt(Body muro) {
        int frames = 0;
        for (; muro.healthAndShields().isShieldRecharging() && frames < 2000; frames++) {
            scene.play(1);
        }
        return frames;
    }

    private Body stage(Cast cast, CombatBehavior behavior) {
        Body actor = scene.add(0, cast.behaving(behavior));
        scene.begin();
        return actor;
    }
}
