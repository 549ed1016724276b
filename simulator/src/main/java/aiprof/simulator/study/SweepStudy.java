package aiprof.simulator.study;

import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.WinRateRunner;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.run.stats.MirroredPairSample;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.ArrayList;
import java.util.List;

/**
 * Side A's win rate at each of several values of one field or assumed value, all with the same seed.
 *
 * @param name the field or the assumed value, as it was asked for
 */
public record SweepStudy(
        String name,
        long seed,
        String arena,
        Difficulty difficulty,
        StartingAwareness start,
        boolean interrupted,
        List<Point> points) {
    /** The fight at one value, which is a number or else text. */
    public record Variant(Object value, List<List<Fighter>> sides, FightSettings setting) {}

    /** The result at one value. */
    public record Point(Object value, long duels, Estimate winRate) {}

    public static SweepStudy run(String name, List<Variant> variants, DuelRunSettings plan) {
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < variants.size() && !plan.monitor().wantsStop(); i++) {
            plan.monitor().nextBatch(i, variants.size());
            Variant variant = variants.get(i);
            MirroredPairSample sample = WinRateRunner.of(
                    Matchup.compile(variant.sides.get(0), variant.sides.get(1), variant.setting), plan);
            points.add(new Point(variant.value, sample.duels(), sample.estimate()));
        }
        FightSettings setting = variants.get(0).setting;
        return new SweepStudy(
                name,
                setting.seed(),
                setting.arenaName(),
                setting.difficulty(),
                setting.start(),
                plan.monitor().wantsStop(),
                List.copyOf(points));
    }
}
