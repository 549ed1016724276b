package aiprof.simulator.study;

import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.MatchupComparison;
import aiprof.simulator.run.result.DuelBatchResult;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.study.sensitivity.SensitivityEffect;
import aiprof.simulator.study.sensitivity.SensitivityProbe;
import aiprof.simulator.study.sensitivity.SensitivityRanker;
import aiprof.simulator.study.tune.SensitivityProbeFinder;
import aiprof.simulator.study.tune.TuningCandidate;
import aiprof.simulator.study.tune.TuningCandidateFilter;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * How far the fighters' fields and the assumed values move a duel.
 *
 * @param oneSided whether the order also goes by health left and time, since the win rate is near 0% or 100%
 * @param unchanged the fight as it is, on the same duels as the effects
 * @param tried how many values were screened
 */
public record SensitivityStudy(List<Effect> effects, boolean oneSided, MatchupComparison unchanged, int tried) {
    private static final int MOST_FIELDS = 12;
    private static final int MOST_ASSUMED = 8;

    /** Where a value comes from. */
    public enum Source {
        FIELD,
        ASSUMED
    }

    /**
     * What one value does, from its lower end to its higher.
     *
     * @param name as {@code --set} or {@code --assume} takes it
     * @param shift A's win rate at {@code to}, less that at {@code from}
     * @param shownBy the first measure whose interval leaves out 0
     */
    public record Effect(
            Source kind,
            String name,
            double from,
            double to,
            Estimate shift,
            Optional<SensitivityEffect.Measure> shownBy,
            MatchupComparison.Change winRate,
            MatchupComparison.Change healthLead,
            MatchupComparison.Change seconds) {}

    /** The value's name is found only for the few that are reported. */
    private record Subject(Source kind, Supplier<String> name) {}

    /** The assumed values that are tried are those that the duel used. */
    public static SensitivityStudy run(
            List<Fighter> sideA,
            List<Fighter> sideB,
            FightSettings setting,
            DuelBatchResult duel,
            TuningCandidateFilter filter,
            DuelRunSettings plan) {
        List<SensitivityProbe<Subject>> fields = Stream.concat(
                        fieldProbes(
                                "a.",
                                sideA,
                                filter,
                                (values, seed) ->
                                        Matchup.compile(values.applyTo(sideA), sideB, setting.withSeed(seed))),
                        fieldProbes(
                                "b.",
                                sideB,
                                filter,
                                (values, seed) ->
                                        Matchup.compile(sideA, values.applyTo(sideB), setting.withSeed(seed))))
                .toList();
        List<SensitivityProbe<Subject>> assumed = duel.assumedValues().stream()
                .map(value -> new SensitivityProbe<>(
                        new Subject(Source.ASSUMED, value::key),
                        Math.min(value.low(), value.value()),
                        Math.max(value.high(), value.value()),
                        (tried, seed) -> Matchup.compile(
                                sideA, sideB, setting.withSeed(seed).assuming(value.key(), tried))))
                .toList();
        SensitivityRanker ranking = new SensitivityRanker(
                setting.seed(), plan, duel.side("a").get(0).winRate().value());
        Matchup asItIs = Matchup.compile(sideA, sideB, setting.withSeed(ranking.finalSeed()));
        MatchupComparison unchanged = MatchupComparison.of(asItIs, asItIs, plan.withDuels(ranking.finalDuels()));
        List<Effect> effects = Stream.concat(
                        ranking.strongest(assumed, MOST_ASSUMED).stream(),
                        ranking.strongest(fields, MOST_FIELDS).stream())
                .sorted(ranking.order())
                .map(SensitivityStudy::effectOf)
                .toList();
        return new SensitivityStudy(effects, ranking.isOneSided(), unchanged, fields.size() + assumed.size());
    }

    private static Stream<SensitivityProbe<Subject>> fieldProbes(
            String prefix,
            List<Fighter> side,
            TuningCandidateFilter filter,
            BiFunction<TuningCandidate, Long, Matchup> compile) {
        return SensitivityProbeFinder.of(side, filter, compile).stream()
                .map(probe -> new SensitivityProbe<>(
                        new Subject(Source.FIELD, () -> prefix + probe.subject().nameIn(side)),
                        probe.from(),
                        probe.to(),
                        probe.compiler()));
    }

    private static Effect effectOf(SensitivityEffect<Subject> effect) {
        MatchupComparison comparison = effect.comparison();
        return new Effect(
                effect.probe().subject().kind(),
                effect.probe().subject().name().get(),
                effect.probe().from(),
                effect.probe().to(),
                comparison.winRate().shift(),
                effect.shownBy(),
                comparison.winRate(),
                comparison.healthLead(),
                comparison.seconds());
    }
}
