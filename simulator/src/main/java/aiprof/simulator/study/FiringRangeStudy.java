package aiprof.simulator.study;

import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.mechanics.weapon.FiringDistances;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.simulator.mind.range.TargetMovementPattern;
import aiprof.simulator.run.AimTally;
import aiprof.simulator.run.DuelBatchRunner;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.FiringRangeWorker;
import aiprof.simulator.run.result.Advice;
import aiprof.simulator.run.result.AimStatistics;
import aiprof.simulator.run.result.FighterPartNames;
import aiprof.simulator.run.result.FiringRangeStatistics;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FiringRangeSetup;
import aiprof.simulator.study.advice.AimAdvisor;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Runs one shooter's sessions on the firing range. */
public final class FiringRangeStudy {
    /** The sessions at each distance, unless the plan gives a number. */
    public static final int USUAL_SESSIONS = 40;

    private static final int CROSSING_SESSIONS = 16;
    private static final List<Double> USUAL_DISTANCES = List.of(25.0, 50.0, 100.0, 150.0, 200.0, 300.0);

    /** The factor by which the standard target stays inside the weapon's range limits. */
    private static final double LEEWAY = 1.25;

    private final FiringRangeSetup setup;
    private final double speed;

    private FiringRangeStudy(
            Fighter fighter, FightSettings setting, TargetMovementPattern pattern, OptionalDouble speed) {

        this.speed = pattern == TargetMovementPattern.STILL
                ? 0
                : speed.orElseGet(() -> setting.assumptions().use(Assumption.TARGET_SPEED));
        setup = FiringRangeSetup.compile(fighter, setting, pattern, this.speed);
    }

    /** Shoots from the setting's distance, or else from a series of them. The speed is the target's, in units a second. */
    public static FiringRangeStatistics run(
            Fighter fighter,
            FightSettings setting,
            TargetMovementPattern pattern,
            OptionalDouble speed,
            DuelRunSettings plan) {
        if (fighter.weapon().isEmpty()) {
            throw new UsageException(EnglishWords.quote(fighter.name()) + " is unarmed. Give it a weapon, as in "
                    + fighter.name() + ",weapon=NAME or weapon=" + DefaultProfiles.NAME + ".");
        }
        FiringRangeStudy study = new FiringRangeStudy(fighter, setting, pattern, speed);
        List<Double> distances =
                setting.distance().isPresent() ? List.of(setting.distance().getAsDouble()) : USUAL_DISTANCES;
        List<FiringRangeStatistics.Stand> stands = new ArrayList<>();
        AimTally overall = new AimTally();
        boolean cutShort = false;
        for (int i = 0; i < distances.size() && !cutShort; i++) {
            plan.monitor().nextBatch(i, distances.size());
            DuelBatchRunner.Result<FiringRangeWorker> batch =
                    study.shoot(distances.get(i), plan.duels() > 0 ? plan : plan.withDuels(USUAL_SESSIONS));
            FiringRangeWorker sessions = total(batch);
            stands.add(new FiringRangeStatistics.Stand(
                    distances.get(i),
                    batch.sample().duels(),
                    sessions.hitRate(),
                    sessions.damagePerShot(),
                    sessions.aim().ifFired()));
            overall.addAll(sessions.aim());
            cutShort = batch.cutShort();
        }
        long sessions =
                stands.stream().mapToLong(FiringRangeStatistics.Stand::sessions).sum();
        boolean steady = pattern == TargetMovementPattern.CROSS || pattern == TargetMovementPattern.CIRCLE;
        List<Advice> advices = overall.shots() == 0 && distances.size() > 1 && !cutShort
                ? List.of(AimAdvisor.neverFires(fighter))
                : overall.ifFired().filter(aim -> steady).flatMap(aim -> AimAdvisor.lead(fighter, aim)).stream()
                        .toList();
        return new FiringRangeStatistics(
                setting.seed(),
                fighter.name(),
                pattern,
                study.speed,
                setting.difficulty(),
                sessions,
                cutShort,
                overall.ifFired(),
                List.copyOf(stands),
                FighterPartNames.of(fighter),
                advices,
                setting.assumptions().used());
    }

    /** The fighter's accuracy against the standard crossing target; empty if it is unarmed. */
    static Optional<AimStatistics> crossingAim(Fighter fighter, FightSettings setting, int threads) {
        return fighter.weapon().map(weapon -> {
            FiringDistances firingDistances =
                    new FiringDistances(weapon.firingModes().get(0));
            double distance = Math.max(
                    setting.assumptions().use(Assumption.CROSSING_DISTANCE), firingDistances.nearest() * LEEWAY);
            FiringRangeStudy study =
                    new FiringRangeStudy(fighter, setting, TargetMovementPattern.CROSS, OptionalDouble.empty());
            return total(study.shoot(
                            SimMath.clamp(
                                    Math.min(distance, firingDistances.farthest() / LEEWAY), 1, Assumptions.LIMIT),
                            DuelRunSettings.exactly(CROSSING_SESSIONS, threads)))
                    .aim()
                    .result();
        });
    }

    private DuelBatchRunner.Result<FiringRangeWorker> shoot(double distance, DuelRunSettings plan) {
        return DuelBatchRunner.run(() -> new FiringRangeWorker(setup.at(distance)::newFight), plan);
    }

    private static FiringRangeWorker total(DuelBatchRunner.Result<FiringRangeWorker> batch) {
        return batch.workers().stream().reduce(FiringRangeWorker::absorb).orElseThrow();
    }
}
