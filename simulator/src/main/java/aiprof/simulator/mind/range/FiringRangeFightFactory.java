package aiprof.simulator.mind.range;

import aiprof.simulator.mind.MindContext;
import aiprof.simulator.mind.oni.OniMindSpec;
import aiprof.simulator.mind.partner.PartnerShooter;
import aiprof.simulator.mind.partner.PartnerSpec;
import aiprof.simulator.mind.player.AimAssist;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightConditions;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.Mind;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.gun.GunLoadout;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import aiprof.simulator.world.terrain.OpenFloorTerrain;

/** Sets up a firing range as a fight. Nobody can die in it, so each of its duels is one session of a fixed length. */
public final class FiringRangeFightFactory {
    public static final int SHOOTER = 0;

    /** A session's shooting time, in frames. */
    private static final int SESSION_FRAMES = 3600;

    /** The frames after the shooting time, in which the last shots land. */
    private static final int LANDING_FRAMES = 300;

    private static final int LEAST_RUN_UP = 60;
    private static final int LONGEST_HISTORY = 600;

    /** The last frames of a run-up, in which the shooter, its history now full, turns to lead the target. */
    private static final int SWING_FRAMES = 20;

    private static final int TARGET_HEALTH = 100;

    private FiringRangeFightFactory() {}

    /**
     * A range at exactly the conditions' distance.
     *
     * @param speed the target's, in units a second
     */
    public static Fight fight(
            FightConditions conditions,
            BodySpec bodySpec,
            OniMindSpec spec,
            TargetMovementPattern pattern,
            double speed,
            FightListener listener) {
        int history = Math.min(spec.training().prediction().trendLag(), LONGEST_HISTORY);
        int runUp = Math.max(LEAST_RUN_UP, history + SWING_FRAMES);
        return fight(
                conditions,
                bodySpec,
                runUp,
                pattern,
                speed,
                listener,
                (shooter, target, script) -> new FiringRangeShooterMind(shooter, spec, target, script, SESSION_FRAMES));
    }

    /** The same for a sparring partner. */
    public static Fight fight(
            FightConditions conditions,
            BodySpec bodySpec,
            PartnerSpec spec,
            TargetMovementPattern pattern,
            double speed,
            FightListener listener) {
        return fight(
                conditions,
                bodySpec,
                LEAST_RUN_UP,
                pattern,
                speed,
                listener,
                (shooter, target, script) -> new RangePartnerMind(shooter, spec, target, script, SESSION_FRAMES));
    }

    private interface Shooters {
        Mind of(Body shooter, Body target, FiringRangeTargetMind script);
    }

    private static Fight fight(
            FightConditions conditions,
            BodySpec bodySpec,
            int runUp,
            TargetMovementPattern pattern,
            double speed,
            FightListener listener,
            Shooters shooters) {
        Assumptions assumptions = conditions.assumptions();
        var fight = new Fight(conditions, OpenFloorTerrain.boundless(assumptions), listener);
        fight.limitTo(SESSION_FRAMES + LANDING_FRAMES);
        fight.fixDistance();
        Body shooter = fight.add(0, bodySpec);
        Body target = fight.add(1, BodySpec.plain(TARGET_HEALTH, assumptions));
        shooter.healthAndShields().makeImmortal();
        target.healthAndShields().makeImmortal();
        GunsAndProjectilesSimulation.of(fight).gun(target).equip(GunLoadout.UNARMED.forPractice());
        var script = new FiringRangeTargetMind(
                target, pattern, conditions.distance(), speed / SimMath.FRAMES_PER_SECOND, runUp);
        target.setMind(script);
        shooter.setMind(shooters.of(shooter, target, script));
        return fight;
    }

    /** A sparring partner that only shoots. */
    private static final class RangePartnerMind extends MindContext {

        private final PartnerShooter partnerShooter;
        private final Body target;
        private final FiringRangeTargetMind script;
        private final int ceaseFireFrame;

        RangePartnerMind(Body body, PartnerSpec spec, Body target, FiringRangeTargetMind script, int ceaseFireFrame) {
            super(body);
            this.target = target;
            this.script = script;
            this.ceaseFireFrame = ceaseFireFrame;

            gun.equip(spec.loadout().forPractice());
            partnerShooter = new PartnerShooter(this, spec.file());
            if (spec.file().isPlayer()) {
                partnerShooter.followPlayerRules(new AimAssist(this)::pull);
            }
        }

        @Override
        public void reset() {
            body.placeAt(0, 0);
            body.face(0, 1);
            partnerShooter.reset();
        }

        @Override
        public void think() {
            if (gun.ammunition().rounds() == 0) {
                gun.reload();
            }
            partnerShooter.shootAt(target, false, now() < ceaseFireFrame && script.isOpenToFire());
        }
    }
}
