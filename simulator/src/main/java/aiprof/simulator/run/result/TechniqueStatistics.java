package aiprof.simulator.run.result;

import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.source.SourceRange;
import aiprof.simulator.world.TechniqueAbortReason;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The statistics of one technique over a run.
 *
 * @param meanWeight over all picks from its branch
 * @param meanWeightWhenPossible over the picks at which it was above 0
 * @param share of the picks from its branch
 * @param damage hit points, over all duels
 * @param zeroedBy the picks at which it had no weight, by reason, commonest first; where its branch never had a pick, the spells in which nothing had weight
 * @param weightByDistance its mean weight in each band of distance in which there was a pick
 */
public record TechniqueStatistics(
        String name,
        TechniqueBranch branch,
        long baseWeight,
        double meanWeight,
        double meanWeightWhenPossible,
        long chosen,
        double share,
        long performed,
        long aborted,
        long landed,
        long damage,
        Map<ZeroWeightReason, Long> zeroedBy,
        Map<TechniqueAbortReason, Long> abortedBy,
        List<WeightBand> weightByDistance,
        SourceRange origin) {
    /** The picks made in one distance band. */
    public record WeightBand(int from, int to, long picks, double meanWeight) {}

    public Optional<ZeroWeightReason> mainZeroReason() {
        return zeroedBy.keySet().stream().findFirst();
    }

    /** The share of its branch's picks with its commonest zero-weight reason; 1 if the branch had no picks. */
    public double mainZeroShare() {
        long picks = weightByDistance.stream().mapToLong(WeightBand::picks).sum();
        return picks == 0 ? 1 : (double) zeroedBy.values().stream().findFirst().orElse(0L) / (double) picks;
    }

    /** Whether it was ever cut short at a follow-up that has no direct link. */
    public boolean lacksDirectLink() {
        return abortedBy.containsKey(TechniqueAbortReason.NO_DIRECT_LINK);
    }
}
