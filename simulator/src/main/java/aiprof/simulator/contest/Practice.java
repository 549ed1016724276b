package aiprof.simulator.contest;

import aiprof.model.defaults.Defaults;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.weapon.Reach;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.batch.Batch;
import aiprof.simulator.batch.RunPlan;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.insight.AimInsights;
import aiprof.simulator.range.TargetPattern;
import aiprof.simulator.result.Aim;
import aiprof.simulator.result.Insight;
import aiprof.simulator.result.Lineup;
import aiprof.simulator.result.RangeResult;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.setup.Drill;
import aiprof.simulator.setup.Setting;
import aiprof.simulator.tally.AimTally;
import aiprof.simulator.tally.RangeTally;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Runs one shooter's sessions on the firing range. */
public final class Practice {
    /** The sessions at each distance, unless the plan gives a number. */
    public static final int USUAL_SESSIONS = 40;

    private static final int CROSSING_SESSIONS = 16;
    private static final List<Double> USUAL_DISTANCES = List.of(25.0, 50.0, 100.0, 150.0, 200.0, 300.0);

    /** The factor by which the standard target stays inside the weapon's range limits. */
    private static final double LEEWAY = 1.25;

    private final Drill drill;
    private final double speed;

    private Practice(Fighter fighter, Setting setting, TargetPattern pattern, OptionalDouble speed) {

        this.speed = pattern == TargetPattern.STILL
                ? 0
                : speed.orElseGet(() -> setting.assumptions().use(Assumption.TARGET_SPEED));
        drill = Drill.compile(fighter, setting, pattern, this.speed);
    }

    /** Shoots from the setting's distance, or else from a series of them. The speed is the target's, in units a second. */
    public static RangeResult run(
            Fighter fighter, Setting setting, TargetPattern pattern, OptionalDouble speed, RunPlan plan) {
        if (fighter.weapon().isEmpty()) {
            throw new UsageException(Words.quote(fighter.name()) + " is unarmed. Give it a weapon, as in "
                    + fighter.name() + ",weapon=NAME or weapon=" + Defaults.NAME + ".");
        }
        Practice practice = new Practice(fighter, setting, pattern, speed);
        List<Double> distances =
                setting.distance().isPresent() ? List.of(setting.distance().getAsDouble()) : USUAL_DISTANCES;
        List<RangeResult.Stand> stands = new ArrayList<>();
        AimTally overall = new AimTally();
        boolean cutShort = false;
        for (int i = 0; i < distances.size() && !cutShort; i++) {
            plan.monitor().nextBatch(i, distances.size());
            Batch.Result<RangeTally> batch =
                    practice.shoot(distances.get(i), plan.duels() > 0 ? plan : plan.withDuels(USUAL_SESSIONS));
            RangeTally tally = total(batch);
            stands.add(new RangeResult.Stand(
                    distances.get(i),
                    batch.sample().duels(),
                    tally.hitRate(),
                    tally.aim().ifFired()));
            overall.addAll(tally.aim());
            cutShort = batch.cutShort();
        }
        long sessions = stands.stream().mapToLong(RangeResult.Stand::sessions).sum();
        boolean steady = pattern == TargetPattern.CROSS || pattern == TargetPattern.CIRCLE;
        List<Insight> insights = overall.shots() == 0 && distances.size() > 1 && !cutShort
                ? List.of(AimInsights.neverFires(fighter))
                : overall.ifFired().filter(aim -> steady).flatMap(aim -> AimInsights.lead(fighter, aim)).stream()
                        .toList();
        return new RangeResult(
                setting.seed(),
                fighter.name(),
                pattern,
                practice.speed,
                setting.difficulty(),
                sessions,
                cutShort,
                overall.ifFired(),
                List.copyOf(stands),
                Lineup.of(fighter),
                insights,
                setting.assumptions().used());
    }

    /** The fighter's accuracy against the standard crossing target; empty if it is unarmed. */
    static Optional<Aim> crossingAim(Fighter fighter, Setting setting, int threads) {
        return fighter.weapon().map(weapon -> {
            Reach reach = new Reach(weapon.firingModes().get(0));
            double distance =
                    Math.max(setting.assumptions().use(Assumption.CROSSING_DISTANCE), reach.nearest() * LEEWAY);
            Practice practice = new Practice(fighter, setting, TargetPattern.CROSS, OptionalDouble.empty());
            return total(practice.shoot(
                            Numbers.clamp(Math.min(distance, reach.farthest() / LEEWAY), 1, Assumptions.LIMIT),
                            RunPlan.exactly(CROSSING_SESSIONS, threads)))
                    .aim()
                    .result();
        });
    }

    private Batch.Result<RangeTally> shoot(double distance, RunPlan plan) {
        return Batch.run(() -> new RangeTally(drill.at(distance)::newFight), plan);
    }

    private static RangeTally total(Batch.Result<RangeTally> batch) {
        return batch.stations().stream().reduce(RangeTally::absorb).orElseThrow();
    }
}
