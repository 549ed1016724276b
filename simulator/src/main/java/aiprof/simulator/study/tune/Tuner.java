package aiprof.simulator.study.tune;

import aiprof.model.source.UsageException;
import aiprof.simulator.run.RunLength;
import aiprof.simulator.run.WinRateRunner;
import aiprof.simulator.run.stats.MirroredPairSample;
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
    static final long SEED_STRIDE = 1_000_000;

    private static final int MOST_AUTOMATIC = 3;
    private static final int RETRY_FACTOR = 3;

    private final TunedMatchup tunedMatchup;
    private final double target;
    private final CandidateFilter candidateFilter;
    private final TuningRunner tuningRunner;
    private final Set<String> vetoes = new LinkedHashSet<>();
    private final Map<List<Object>, Double> rates = new HashMap<>();
    private List<FieldSensitivity> ranking = List.of();
    private List<TunableField> tunableFields = List.of();
    private @Nullable TuningSearch search;

    private Tuner(TunedMatchup tunedMatchup, double target, CandidateFilter candidateFilter, RunLength plan) {
        this.tunedMatchup = tunedMatchup;
        this.target = target;
        this.candidateFilter = candidateFilter;
        this.tuningRunner = new TuningRunner(plan);
    }

    /**
     * With no fields given, ranks the side's fields and tunes the strongest, then three with wider bounds if that is
     * not enough.
     */
    public static TuningResult run(
            TunedMatchup tunedMatchup,
            double target,
            List<TunableField> tunableFields,
            CandidateFilter candidateFilter,
            RunLength plan) {
        Tuner tuner = new Tuner(tunedMatchup, target, candidateFilter, plan);
        try {
            return tunableFields.isEmpty() ? tuner.withStrongest() : tuner.with(tunableFields);
        } catch (CancellationException interrupted) {
            return tuner.ending(TuningResult.Status.INTERRUPTED, Optional.empty());
        }
    }

    private TuningResult withStrongest() {
        ranking = new SensitivityRanking(tunedMatchup, candidateFilter, tuningRunner).effects();
        if (ranking.isEmpty()) {
            return confirm(1);
        }
        TuningResult alone = with(List.of(ranking.get(0).knob()));
        return alone.status() == TuningResult.Status.REACHED
                ? alone
                : with(ranking.stream()
                        .limit(MOST_AUTOMATIC)
                        .map(fieldSensitivity -> fieldSensitivity.knob().widened())
                        .toList());
    }

    /** If random noise misled the search, it runs once more with more duels. */
    private TuningResult with(List<TunableField> varied) {
        TuningTrials trials = search(varied, tuningRunner.trialDuels());
        TuningResult first = confirm(1);
        if (first.status() == TuningResult.Status.REACHED
                || best().filter(trials::isGoodEnough).isEmpty()) {
            return first;
        }
        search(varied, RETRY_FACTOR * tuningRunner.trialDuels());
        return confirm(2);
    }

    private TuningTrials search(List<TunableField> varied, long duels) {
        TuningTrials trials = new TuningTrials(new Fights(), target, tuningRunner.band(), duels);
        tunableFields = varied;
        search = new TuningSearch(varied.stream().map(TunableField::span).toList(), trials);
        search.run();
        if (best().isEmpty()) {
            throw new UsageException("Every value that was tried within the bounds would bring a new error. "
                    + String.join(" ", vetoes));
        }
        return trials;
    }

    private TuningResult confirm(int round) {
        long seed = tunedMatchup.setting().seed() + round * SEED_STRIDE;
        MirroredPairSample after = WinRateRunner.of(tunedMatchup.compile(chosen(), seed), tuningRunner.next(0));
        MirroredPairSample before = chosen().values().isEmpty()
                ? after
                : WinRateRunner.of(
                        tunedMatchup.compile(TuningCandidate.NONE, seed),
                        tuningRunner.next(Math.min(after.duels(), tuningRunner.trialDuels())));
        tuningRunner.requireGoingOn();
        double tolerance = tuningRunner.tolerance();
        TuningResult.Status missed = search != null && search.hasCrossed()
                ? TuningResult.Status.SKIPPED_OVER
                : TuningResult.Status.OUT_OF_REACH;
        return ending(
                Math.abs(after.estimate().value() - target) <= tolerance ? TuningResult.Status.REACHED : missed,
                Optional.of(new TuningResult.Confirmation(
                        seed, after.duels(), before.estimate(), after.estimate(), tolerance)));
    }

    private TuningResult ending(TuningResult.Status status, Optional<TuningResult.Confirmation> confirmation) {
        int trials =
                (int) rates.keySet().stream().map(key -> key.get(0)).distinct().count();
        return new TuningResult(status, tunableFields, chosen(), confirmation, trials, ranking, List.copyOf(vetoes));
    }

    private Optional<List<Double>> best() {
        return Optional.ofNullable(search).flatMap(TuningSearch::best);
    }

    private TuningCandidate chosen() {
        return best().map(point -> TuningCandidate.of(tunableFields, point)).orElse(TuningCandidate.NONE);
    }

    private final class Fights implements TuningTrials.Landscape {
        @Override
        public boolean admits(List<Double> point) {
            Optional<String> reason = candidateFilter.against(TuningCandidate.of(tunableFields, point));
            reason.ifPresent(vetoes::add);
            return reason.isEmpty();
        }

        @Override
        public double rate(List<Double> point, long duels) {
            TuningCandidate tuningCandidate = TuningCandidate.of(tunableFields, point);
            return rates.computeIfAbsent(List.of(tuningCandidate, duels), unused -> {
                double rate = WinRateRunner.of(
                                tunedMatchup.compile(
                                        tuningCandidate, tunedMatchup.setting().seed()),
                                tuningRunner.next(duels))
                        .estimate()
                        .value();
                tuningRunner.requireGoingOn();
                return rate;
            });
        }
    }
}
