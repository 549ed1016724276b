package aiprof.simulator.range;

import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Conditions;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.core.Mind;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Physique;
import aiprof.simulator.gun.Armoury;
import aiprof.simulator.gun.Loadout;
import aiprof.simulator.oni.spec.OniSpec;
import aiprof.simulator.partner.PartnerSpec;
import aiprof.simulator.terrain.OpenFloor;

/** Sets up a firing range as a fight. Nobody can die in it, so each of its duels is one session of a fixed length. */
public final class FiringRange {
    public static final int SHOOTER = 0;
    public static final int TARGET = 1;

    /** A session's shooting time, in frames. */
    private static final int SESSION_FRAMES = 3600;

    /** The frames after the shooting time, in which the last shots land. */
    private static final int LANDING_FRAMES = 300;

    private static final int LEAST_RUN_UP = 60;
    private static final int LONGEST_HISTORY = 600;

    /** The last frames of a run-up, in which the shooter, its history now full, turns to lead the target. */
    private static final int SWING_FRAMES = 20;

    private static final int TARGET_HEALTH = 100;

    private FiringRange() {}

    /**
     * A range at exactly the conditions' distance.
     *
     * @param speed the target's, in units a second
     */
    public static Fight fight(
            Conditions conditions,
            Physique physique,
            OniSpec spec,
            TargetPattern pattern,
            double speed,
            FightListener listener) {
        int history = Math.min(spec.training().prediction().trendLag(), LONGEST_HISTORY);
        int runUp = Math.max(LEAST_RUN_UP, history + SWING_FRAMES);
        return fight(
                conditions,
                physique,
                runUp,
                pattern,
                speed,
                listener,
                (shooter, target, script) -> new RangeShooter(shooter, spec, target, script, SESSION_FRAMES));
    }

    /** The same for a sparring partner. */
    public static Fight fight(
            Conditions conditions,
            Physique physique,
            PartnerSpec spec,
            TargetPattern pattern,
            double speed,
            FightListener listener) {
        return fight(
                conditions,
                physique,
                LEAST_RUN_UP,
                pattern,
                speed,
                listener,
                (shooter, target, script) -> new PartnerShooter(shooter, spec, target, script, SESSION_FRAMES));
    }

    private interface Shooters {
        Mind of(Body shooter, Body target, RangeTarget script);
    }

    private static Fight fight(
            Conditions conditions,
            Physique physique,
            int runUp,
            TargetPattern pattern,
            double speed,
            FightListener listener,
            Shooters shooters) {
        Assumptions assumptions = conditions.assumptions();
        var fight = new Fight(conditions, OpenFloor.boundless(assumptions), listener);
        fight.limitTo(SESSION_FRAMES + LANDING_FRAMES);
        fight.fixDistance();
        Body shooter = fight.add(0, physique);
        Body target = fight.add(1, Physique.plain(TARGET_HEALTH, assumptions));
        shooter.vitals().makeImmortal();
        target.vitals().makeImmortal();
        Armoury.of(fight).gun(target).equip(Loadout.UNARMED.forPractice());
        var script = new RangeTarget(target, pattern, conditions.distance(), speed / Numbers.FRAMES_PER_SECOND, runUp);
        target.setMind(script);
        shooter.setMind(shooters.of(shooter, target, script));
        return fight;
    }
}
