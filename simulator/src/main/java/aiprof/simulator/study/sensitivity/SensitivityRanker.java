package aiprof.simulator.study.sensitivity;

import aiprof.model.source.UsageException;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.MatchupComparison;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.study.sensitivity.SensitivityEffect.Measure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Ranks values by their effect on a fight. Two cheap rounds drop most, and the rest are measured on other duels, so
 * that the luck which picked them is not in their figures.
 */
public final class SensitivityRanker {
    /** Keeps the final round's seed far from those that a user would try next. */
    private static final long SEED_STRIDE = 1_000_000;

    private static final int GLANCE_DUELS = 12;
    private static final int SCREENING_SHARE = 8;

    /** The final round has this share of the duels that would give the plan's precision in an even fight. */
    private static final double FINAL_SHARE = 0.1;

    /** In screening, the weight of a relative change in a duel's length, beside the change in health lead. */
    private static final double TIME_WEIGHT = 0.5;

    private static final double ONE_SIDED = 0.1;

    private final long seed;
    private final DuelRunSettings plan;
    private final boolean oneSided;

    /** The win rate is that of the unchanged fight. */
    public SensitivityRanker(long seed, DuelRunSettings plan, double winRate) {
        this.seed = seed;
        this.plan = plan;
        this.oneSided = Math.min(winRate, 1 - winRate) < ONE_SIDED;
    }

    /** Whether win rates are too near 0% or 100% to rank by alone. */
    public boolean isOneSided() {
        return oneSided;
    }

    public long finalSeed() {
        return seed - SEED_STRIDE;
    }

    public long finalDuels() {
        long duels = plan.duels() > 0 ? plan.duels() : Math.round(FINAL_SHARE / (plan.precision() * plan.precision()));
        return Math.max(GLANCE_DUELS, duels + duels % 2);
    }

    /** The strongest few effects, in order. After an interruption, only those that were measured in full. */
    public <T> List<SensitivityEffect<T>> strongest(List<SensitivityProbe<T>> probes, int most) {
        List<SensitivityEffect<T>> screened = new ArrayList<>();
        for (int i = 0; i < probes.size() && !plan.monitor().wantsStop(); i++) {
            plan.monitor().nextBatch(i, probes.size() + most);
            screenIfFightable(probes.get(i)).ifPresent(screened::add);
        }
        screened.sort(Comparator.comparingDouble(effect -> -promise(effect)));
        List<SensitivityEffect<T>> effects = new ArrayList<>();
        for (int i = 0; i < Math.min(most, screened.size()) && !plan.monitor().wantsStop(); i++) {
            plan.monitor().nextBatch(probes.size() + i, probes.size() + most);
            SensitivityProbe<T> probe = screened.get(i).probe();
            effects.add(new SensitivityEffect<>(
                    probe,
                    MatchupComparison.of(
                            probe.compiler().compile(probe.from(), finalSeed()),
                            probe.compiler().compile(probe.to(), finalSeed()),
                            plan.withDuels(finalDuels()))));
        }
        return effects.stream()
                .filter(effect -> effect.comparison().duels() == finalDuels())
                .sorted(order())
                .toList();
    }

    /** By win rate; in a one-sided fight, by the first measure that shows an effect beyond luck. */
    public Comparator<SensitivityEffect<?>> order() {
        Comparator<SensitivityEffect<?>> byMeasure = Comparator.comparingInt(
                effect -> oneSided ? effect.shownBy().map(Enum::ordinal).orElse(Integer.MAX_VALUE) : 0);
        return byMeasure
                .thenComparingDouble(effect ->
                        -effect.size(oneSided ? effect.shownBy().orElse(Measure.HEALTH_LEAD) : Measure.WIN_RATE))
                .thenComparingDouble(effect -> -promise(effect));
    }

    /** An end that the simulator refuses to fight must not cost the whole ranking. */
    private <T> Optional<SensitivityEffect<T>> screenIfFightable(SensitivityProbe<T> probe) {
        try {
            return screen(probe);
        } catch (UsageException refused) {
            return Optional.empty();
        }
    }

    /** Empty if the value changes none of the first few duels. */
    private <T> Optional<SensitivityEffect<T>> screen(SensitivityProbe<T> probe) {
        Matchup lower = probe.compiler().compile(probe.from(), seed);
        Matchup higher = probe.compiler().compile(probe.to(), seed);
        MatchupComparison glance = MatchupComparison.of(lower, higher, plan.withDuels(GLANCE_DUELS));
        if (glance.identical()) {
            return Optional.empty();
        }
        long duels = finalDuels() / SCREENING_SHARE / 2 * 2;
        return Optional.of(new SensitivityEffect<>(
                probe, duels > GLANCE_DUELS ? MatchupComparison.of(lower, higher, plan.withDuels(duels)) : glance));
    }

    /** Health left varies less from duel to duel than wins do. Time counts only where there is little else to go by. */
    private double promise(SensitivityEffect<?> effect) {
        MatchupComparison.Change seconds = effect.comparison().seconds();
        double relativeTime = effect.size(Measure.SECONDS) / Math.max(seconds.before() + seconds.after(), 1);
        return effect.size(Measure.HEALTH_LEAD) + (oneSided ? TIME_WEIGHT * relativeTime : 0);
    }
}
