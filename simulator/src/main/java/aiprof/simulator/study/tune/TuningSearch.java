package aiprof.simulator.study.tune;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.MultivariateFunction;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.BOBYQAOptimizer;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;

/**
 * Finds the point nearest the original values that meets a target win rate. It steps outwards until the win rate
 * crosses the target, then converges by Brent's method. If no route crosses, an optimiser searches the whole bounded
 * region.
 */
final class TuningSearch {
    private static final double[] STOPS = {0, 1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 2.0, 3 / 4.0, 1};
    private static final double[] SLOPE_STEPS = {1 / 4.0, 1};
    private static final int EDGE_HALVINGS = 10;
    private static final int MOST_ROOT_STEPS = 40;
    private static final double ROOT_ACCURACY = 1e-7;
    private static final int STEPS_A_FIELD = 12;
    private static final double FIRST_RADIUS = 0.3;
    private static final double LAST_RADIUS = 0.02;
    private static final double WORST_MISS = 2;

    private final List<TuningBounds> tuningBoundses;
    private final TuningTrials trials;
    private final List<Double> start;
    private double nearestCrossing = Double.POSITIVE_INFINITY;

    /** A path from the starting point, with progress from 0 to 1. */
    private interface Route {
        List<Double> at(double progress);
    }

    TuningSearch(List<TuningBounds> tuningBoundses, TuningTrials trials) {
        this.tuningBoundses = tuningBoundses;
        this.trials = trials;
        this.start = tuningBoundses.stream().map(TuningBounds::start).toList();
    }

    void run() {
        if (trials.admits(start) && trials.isGoodEnough(start)) {
            nearestCrossing = 0;
            return;
        }
        if (tuningBoundses.size() > 1 && trials.admits(start)) {
            steepest().ifPresent(this::follow);
        }
        if (!hasCrossed()) {
            follow(towards(point(i -> tuningBoundses.get(i).high())));
            follow(towards(point(i -> tuningBoundses.get(i).low())));
        }
        if (!hasCrossed()) {
            best().ifPresent(this::explore);
        }
    }

    /** Whether win rates on both sides of the target were seen, or one on it. */
    boolean hasCrossed() {
        return Double.isFinite(nearestCrossing);
    }

    /** The tried point with the smallest miss, and on a tie the nearest to the start; empty if none was allowed. */
    Optional<List<Double>> best() {
        return trials.points().stream()
                .min(Comparator.comparingDouble((List<Double> point) -> Math.abs(trials.miss(point)))
                        .thenComparingDouble(this::distance));
    }

    private void follow(Route route) {
        double previous = Double.NaN;
        for (double stop : allowedStops(route)) {
            double miss = trials.miss(route.at(stop));
            if (miss == 0 || (!Double.isNaN(previous) && miss * trials.miss(route.at(previous)) < 0)) {
                double root = miss == 0 ? stop : closeIn(route, previous, stop);
                nearestCrossing = Math.min(nearestCrossing, distance(route.at(root)));
            }
            if (distance(route.at(stop)) >= nearestCrossing) {
                return;
            }
            previous = stop;
        }
    }

    private double closeIn(Route route, double from, double to) {
        try {
            return new BrentSolver(ROOT_ACCURACY)
                    .solve(
                            MOST_ROOT_STEPS,
                            progress -> trials.admits(route.at(progress)) ? trials.miss(route.at(progress)) : 0,
                            from,
                            to);
        } catch (MathIllegalStateException outOfSteps) {
            return to;
        }
    }

    /** The allowed sample points along a route, plus the edges of its disallowed stretches. */
    private List<Double> allowedStops(Route route) {
        List<Double> stops = new ArrayList<>();
        for (int i = 0; i < STOPS.length; i++) {
            boolean allowed = trials.admits(route.at(STOPS[i]));
            if (i > 0 && allowed != trials.admits(route.at(STOPS[i - 1]))) {
                stops.add(allowed ? edge(route, STOPS[i], STOPS[i - 1]) : edge(route, STOPS[i - 1], STOPS[i]));
            }
            if (allowed) {
                stops.add(STOPS[i]);
            }
        }
        return stops;
    }

    private double edge(Route route, double allowed, double refused) {
        double inside = allowed;
        double outside = refused;
        for (int halving = 0; halving < EDGE_HALVINGS; halving++) {
            double middle = (inside + outside) / 2;
            if (trials.admits(route.at(middle))) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }

    /** Moves each field in proportion to its effect, up to its bound: the shortest route if effects are additive. */
    private Optional<Route> steepest() {
        double rate = trials.slopeRate(start);
        for (double step : SLOPE_STEPS) {
            double[] slopes = IntStream.range(0, tuningBoundses.size())
                    .mapToDouble(i -> slope(i, step, rate))
                    .toArray();
            double length = IntStream.range(0, tuningBoundses.size())
                    .filter(i -> slopes[i] != 0)
                    .mapToDouble(i -> 1 / Math.abs(slopes[i]))
                    .max()
                    .orElse(0);
            if (length > 0) {
                return Optional.of(progress -> point(i -> start.get(i)
                        + progress * length * slopes[i] * tuningBoundses.get(i).width()));
            }
        }
        return Optional.empty();
    }

    /**
     * The win-rate gain towards the target per full range of the field, signed by the direction of the move; 0 if
     * within noise.
     */
    private double slope(int field, double step, double startRate) {
        TuningBounds bounds = tuningBoundses.get(field);
        double slope = 0;
        for (double direction : new double[] {1, -1}) {
            Route route = towards(point(i -> start.get(i) + (i == field ? direction * step * bounds.width() : 0)));
            List<Double> probe = route.at(trials.admits(route.at(1)) ? 1 : edge(route, 0, 1));
            double gain =
                    probe.equals(start) ? 0 : (startRate - trials.slopeRate(probe)) * Math.signum(trials.miss(start));
            if (gain > trials.slopeNoise() && gain / distance(probe) > Math.abs(slope)) {
                slope = direction * gain / distance(probe);
            }
        }
        return slope;
    }

    /** Once the optimiser has found a point past the target, no more duels are run for it. */
    private void explore(List<Double> from) {
        double side = Math.signum(trials.miss(from));
        List<List<Double>> beyond = new ArrayList<>();
        minimise(from, shares -> {
            List<Double> point = point(i -> tuningBoundses.get(i).low()
                    + shares[i] * tuningBoundses.get(i).width());
            double shortfall = beyond.isEmpty() && trials.admits(point) ? side * trials.miss(point) : WORST_MISS;
            if (shortfall <= 0) {
                beyond.add(point);
            }
            return shortfall;
        });
        beyond.forEach(point -> follow(towards(point)));
    }

    /** The function takes each value as a fraction of its range. Returns whether it converged within its steps. */
    private boolean minimise(List<Double> from, MultivariateFunction function) {
        int size = tuningBoundses.size();
        double[] guess = IntStream.range(0, size)
                .mapToDouble(i -> (from.get(i) - tuningBoundses.get(i).low())
                        / tuningBoundses.get(i).width())
                .toArray();
        MaxEval steps = new MaxEval(STEPS_A_FIELD * size);
        try {
            if (size == 1) {
                new BrentOptimizer(LAST_RADIUS, LAST_RADIUS)
                        .optimize(
                                steps,
                                GoalType.MINIMIZE,
                                new SearchInterval(0, 1, guess[0]),
                                new UnivariateObjectiveFunction(share -> function.value(new double[] {share})));
            } else {
                new BOBYQAOptimizer(2 * size + 1, FIRST_RADIUS, LAST_RADIUS)
                        .optimize(
                                steps,
                                GoalType.MINIMIZE,
                                new InitialGuess(guess),
                                new SimpleBounds(
                                        new double[size],
                                        IntStream.range(0, size)
                                                .mapToDouble(i -> 1)
                                                .toArray()),
                                new ObjectiveFunction(function));
            }
            return true;
        } catch (MathIllegalStateException outOfSteps) {
            return false;
        }
    }

    private Route towards(List<Double> end) {
        return progress -> progress == 1 ? end : point(i -> start.get(i) + progress * (end.get(i) - start.get(i)));
    }

    private List<Double> point(IntToDoubleFunction value) {
        return IntStream.range(0, tuningBoundses.size())
                .mapToObj(i -> tuningBoundses.get(i).snap(value.applyAsDouble(i)))
                .toList();
    }

    /** The distance from the start, with each field scaled by its range. */
    private double distance(List<Double> point) {
        return Math.sqrt(IntStream.range(0, tuningBoundses.size())
                .mapToDouble(i ->
                        (point.get(i) - start.get(i)) / tuningBoundses.get(i).width())
                .map(share -> share * share)
                .sum());
    }
}
