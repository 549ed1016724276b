package aiprof.simulator.tune;

import aiprof.model.source.UsageException;
import aiprof.simulator.batch.RunPlan;
import aiprof.simulator.batch.WinRates;
import aiprof.simulator.stats.PairSample;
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

    private final Bout bout;
    private final double target;
    private final Veto veto;
    private final Effort effort;
    private final Set<String> vetoes = new LinkedHashSet<>();
    private final Map<List<Object>, Double> rates = new HashMap<>();
    private List<Effect> ranking = List.of();
    private List<Knob> knobs = List.of();
    private @Nullable Search search;

    private Tuner(Bout bout, double target, Veto veto, RunPlan plan) {
        this.bout = bout;
        this.target = target;
        this.veto = veto;
        this.effort = new Effort(plan);
    }

    /**
     * With no fields given, ranks the side's fields and tunes the strongest, then three with wider bounds if that is
     * not enough.
     */
    public static Tuning run(Bout bout, double target, List<Knob> knobs, Veto veto, RunPlan plan) {
        Tuner tuner = new Tuner(bout, target, veto, plan);
        try {
            return knobs.isEmpty() ? tuner.withStrongest() : tuner.with(knobs);
        } catch (CancellationException interrupted) {
            return tuner.ending(Tuning.Status.INTERRUPTED, Optional.empty());
        }
    }

    private Tuning withStrongest() {
        ranking = new Ranking(bout, veto, effort).effects();
        if (ranking.isEmpty()) {
            return confirm(1);
        }
        Tuning alone = with(List.of(ranking.get(0).knob()));
        return alone.status() == Tuning.Status.REACHED
                ? alone
                : with(ranking.stream()
                        .limit(MOST_AUTOMATIC)
                        .map(effect -> effect.knob().widened())
                        .toList());
    }

    /** If random noise misled the search, it runs once more with more duels. */
    private Tuning with(List<Knob> varied) {
        Trials trials = search(varied, effort.trialDuels());
        Tuning first = confirm(1);
        if (first.status() == Tuning.Status.REACHED
                || best().filter(trials::isGoodEnough).isEmpty()) {
            return first;
        }
        search(varied, RETRY_FACTOR * effort.trialDuels());
        return confirm(2);
    }

    private Trials search(List<Knob> varied, long duels) {
        Trials trials = new Trials(new Fights(), target, effort.band(), duels);
        knobs = varied;
        search = new Search(varied.stream().map(Knob::span).toList(), trials);
        search.run();
        if (best().isEmpty()) {
            throw new UsageException("Every value that was tried within the bounds would bring a new error. "
                    + String.join(" ", vetoes));
        }
        return trials;
    }

    private Tuning confirm(int round) {
        long seed = bout.setting().seed() + round * SEED_STRIDE;
        PairSample after = WinRates.of(bout.compile(chosen(), seed), effort.next(0));
        PairSample before = chosen().values().isEmpty()
                ? after
                : WinRates.of(
                        bout.compile(Variation.NONE, seed), effort.next(Math.min(after.duels(), effort.trialDuels())));
        effort.requireGoingOn();
        double tolerance = effort.tolerance();
        Tuning.Status missed =
                search != null && search.hasCrossed() ? Tuning.Status.SKIPPED_OVER : Tuning.Status.OUT_OF_REACH;
        return ending(
                Math.abs(after.estimate().value() - target) <= tolerance ? Tuning.Status.REACHED : missed,
                Optional.of(
                        new Tuning.Confirmation(seed, after.duels(), before.estimate(), after.estimate(), tolerance)));
    }

    private Tuning ending(Tuning.Status status, Optional<Tuning.Confirmation> confirmation) {
        int trials =
                (int) rates.keySet().stream().map(key -> key.get(0)).distinct().count();
        return new Tuning(status, knobs, chosen(), confirmation, trials, ranking, List.copyOf(vetoes));
    }

    private Optional<List<Double>> best() {
        return Optional.ofNullable(search).flatMap(Search::best);
    }

    private Variation chosen() {
        return best().map(point -> Variation.of(knobs, point)).orElse(Variation.NONE);
    }

    private final class Fights implements Trials.Landscape {
        @Override
        public boolean admits(List<Double> point) {
            Optional<String> reason = veto.against(Variation.of(knobs, point));
            reason.ifPresent(vetoes::add);
            return reason.isEmpty();
        }

        @Override
        public double rate(List<Double> point, long duels) {
            Variation variation = Variation.of(knobs, point);
            return rates.computeIfAbsent(List.of(variation, duels), unused -> {
                double rate = WinRates.of(bout.compile(variation, bout.setting().seed()), effort.next(duels))
                        .estimate()
                        .value();
                effort.requireGoingOn();
                return rate;
            });
        }
    }
}
