package aiprof.simulator.study.tune;

import aiprof.model.source.UsageException;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.study.sensitivity.SensitivityEffect;
import aiprof.simulator.study.sensitivity.SensitivityProbe;
import aiprof.simulator.study.sensitivity.SensitivityRanker;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Searches with the same seed for every trial, then confirms the result with a different seed. */
public final class Tuner {
    /** Keeps the confirmation seed far from those a user would try next, so their own check is independent. */
    private static final long SEED_STRIDE = 1_000_000;

    private static final int MOST_AUTOMATIC = 3;
    private static final int MOST_RANKED = 8;
    private static final int RETRY_FACTOR = 3;

    private final TunedMatchup matchup;
    private final TuningGoal goal;
    private final TuningCandidateFilter filter;
    private final TuningRunner runner;
    private final Set<String> vetoes = new LinkedHashSet<>();
    private final Map<List<Object>, Double> rates = new HashMap<>();
    private List<SensitivityEffect<TunableField>> ranking = List.of();
    private List<TunableField> fields = List.of();
    private @Nullable TuningSearch search;
    private TuningGoal.@Nullable Reading original;

    private Tuner(TunedMatchup matchup, TuningGoal goal, TuningCandidateFilter filter, DuelRunSettings plan) {
        this.matchup = matchup;
        this.goal = goal;
        this.filter = filter;
        this.runner = new TuningRunner(plan);
    }

    /**
     * Changes nothing if the fight is on target as it is. With no fields given, ranks the side's fields and tunes the
     * strongest, then the three strongest if that is not enough.
     */
    public static TuningResult run(
            TunedMatchup matchup,
            TuningGoal goal,
            List<TunableField> fields,
            TuningCandidateFilter filter,
            DuelRunSettings plan) {
        Tuner tuner = new Tuner(matchup, goal, filter, plan);
        try {
            tuner.fields = fields;
            TuningResult asItIs = tuner.confirm(1);
            if (asItIs.status() == TuningResult.Status.REACHED) {
                return asItIs;
            }
            return fields.isEmpty() ? tuner.withStrongest() : tuner.with(fields);
        } catch (CancellationException interrupted) {
            return tuner.ending(TuningResult.Status.INTERRUPTED, Optional.empty());
        }
    }

    private TuningResult withStrongest() {
        List<SensitivityProbe<TunableField>> probes =
                SensitivityProbeFinder.of(matchup.side(), filter, matchup::compile).stream()
                        .filter(probe -> withUsualBounds(probe.subject()).isPresent())
                        .toList();
        ranking = new SensitivityRanker(
                        matchup.setting().seed(), runner.plan(), original().winRate())
                .strongest(probes, MOST_RANKED);
        runner.requireGoingOn();
        List<TunableField> strongest = ranking.stream()
                .filter(SensitivityEffect::isClear)
                .limit(MOST_AUTOMATIC)
                .flatMap(effect -> withUsualBounds(effect.probe().subject()).stream())
                .toList();
        if (strongest.isEmpty()) {
            return confirm(1);
        }
        TuningResult alone = with(strongest.subList(0, 1));
        return alone.status() == TuningResult.Status.REACHED || strongest.size() == 1 ? alone : with(strongest);
    }

    private static Optional<TunableField> withUsualBounds(TunableField field) {
        return TunableField.usual(field.piece(), field.node());
    }

    /** The fight as it is, measured once, on duels that no search sees. */
    private TuningGoal.Reading original() {
        if (original == null) {
            original = goal.measure(
                    matchup.compile(TuningCandidate.NONE, matchup.setting().seed() + SEED_STRIDE), runner.next(0));
        }
        return original;
    }

    /** If random noise misled the search, it runs once more with more duels. */
    private TuningResult with(List<TunableField> varied) {
        TuningTrials trials = search(varied, runner.trialDuels());
        TuningResult first = confirm(1);
        if (first.status() == TuningResult.Status.REACHED
                || best().filter(trials::isGoodEnough).isEmpty()) {
            return first;
        }
        search(varied, RETRY_FACTOR * runner.trialDuels());
        return confirm(2);
    }

    private TuningTrials search(List<TunableField> varied, long duels) {
        TuningTrials trials = new TuningTrials(new Fights(), goal.target() / goal.scale(), runner.band(), duels);
        fields = varied;
        search = new TuningSearch(varied.stream().map(TunableField::span).toList(), trials);
        search.run();
        if (best().isEmpty()) {
            throw new UsageException("Every value that was tried within the bounds would bring a new error. "
                    + String.join(" ", vetoes));
        }
        return trials;
    }

    private TuningResult confirm(int round) {
        long seed = matchup.setting().seed() + (chosen().values().isEmpty() ? 1 : round) * SEED_STRIDE;
        TuningGoal.Reading before = original();
        TuningGoal.Reading after =
                chosen().values().isEmpty() ? before : goal.measure(matchup.compile(chosen(), seed), runner.next(0));
        runner.requireGoingOn();
        double tolerance = runner.tolerance() * goal.scale();
        TuningResult.Status missed = search != null && search.hasCrossed()
                ? TuningResult.Status.SKIPPED_OVER
                : TuningResult.Status.OUT_OF_REACH;
        return ending(
                Math.abs(after.figure().value() - goal.target()) <= tolerance ? TuningResult.Status.REACHED : missed,
                Optional.of(new TuningResult.Confirmation(
                        seed, after.duels(), before.figure(), after.figure(), tolerance)));
    }

    private TuningResult ending(TuningResult.Status status, Optional<TuningResult.Confirmation> confirmation) {
        int trials =
                (int) rates.keySet().stream().map(key -> key.get(0)).distinct().count();
        return new TuningResult(status, fields, chosen(), confirmation, trials, ranking, List.copyOf(vetoes));
    }

    private Optional<List<Double>> best() {
        return Optional.ofNullable(search).flatMap(TuningSearch::best);
    }

    private TuningCandidate chosen() {
        return best().map(point -> TuningCandidate.of(fields, point)).orElse(TuningCandidate.NONE);
    }

    private final class Fights implements TuningTrials.Landscape {
        @Override
        public boolean admits(List<Double> point) {
            Optional<String> reason = filter.against(TuningCandidate.of(fields, point));
            reason.ifPresent(vetoes::add);
            return reason.isEmpty();
        }

        @Override
        public double rate(List<Double> point, long duels) {
            TuningCandidate candidate = TuningCandidate.of(fields, point);
            return rates.computeIfAbsent(List.of(candidate, duels), unused -> {
                double rate = goal.measure(
                                        matchup.compile(
                                                candidate, matchup.setting().seed()),
                                        runner.next(duels))
                                .figure()
                                .value()
                        / goal.scale();
                runner.requireGoingOn();
                return rate;
            });
        }
    }
}
