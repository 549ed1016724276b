package aiprof.simulator.run.stats;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * Bradley-Terry ratings on the Elo scale: 400 points mean odds of ten to one, and the mean is 1500. Every match has
 * equal weight, however many duels it took. The intervals propagate each match's error through the fit.
 */
public final class EloRatings {
    private static final double MEAN = 1500;
    private static final double POINTS_PER_LOGIT = 400 / StrictMath.log(10);

    /** No match counts as more one-sided than this, or an unbeaten fighter's rating would be infinite. */
    private static final double LEAST_RATE = 0.005;

    private static final int MOST_STEPS = 100;
    private static final double SETTLED = 1e-10;

    private final int size;
    private final List<Match> matches;
    private RealVector strengths;

    /** The indexes of two fighters, and the first one's scores. */
    public record Match(int first, int second, MirroredPairSample sample) {}

    private EloRatings(int size, List<Match> matches) {
        this.size = size;
        this.matches = matches;
        strengths = new ArrayRealVector(size);
    }

    /** The matches must connect all the fighters. */
    public static List<Estimate> fit(int fighters, List<Match> matches) {
        EloRatings ratings = new EloRatings(fighters, matches);
        ratings.settle();
        return ratings.estimates();
    }

    /** Newton's method, with no step above one logit. */
    private void settle() {
        double length = 1;
        for (int i = 0; i < MOST_STEPS && length > SETTLED; i++) {
            RealVector surprise = new ArrayRealVector(size);
            for (Match match : matches) {
                double rate = LEAST_RATE
                        + (1 - 2 * LEAST_RATE) * match.sample.estimate().value();
                surprise.addToEntry(match.first, rate - expected(match));
                surprise.addToEntry(match.second, expected(match) - rate);
            }
            RealVector step = sensitivity().operate(surprise);
            length = step.getLInfNorm();
            strengths = strengths.add(step.mapDivide(Math.max(1, length)));
        }
    }

    private List<Estimate> estimates() {
        RealMatrix sensitivity = sensitivity();
        RealMatrix errors = laplacian(match -> match.sample.standardError() * match.sample.standardError());
        RealMatrix covariance = sensitivity.multiply(errors).multiply(sensitivity);
        return IntStream.range(0, size)
                .mapToObj(i -> {
                    double rating = MEAN + POINTS_PER_LOGIT * strengths.getEntry(i);
                    double margin = POINTS_PER_LOGIT * Estimate.STANDARD_ERRORS * Math.sqrt(covariance.getEntry(i, i));
                    return new Estimate(rating, rating - margin, rating + margin);
                })
                .toList();
    }

    /** The derivatives of the strengths by each fighter's total score. The added constant fixes their mean. */
    private RealMatrix sensitivity() {
        return new LUDecomposition(laplacian(match -> expected(match) * (1 - expected(match)))
                        .scalarAdd(1.0 / size))
                .getSolver()
                .getInverse();
    }

    private RealMatrix laplacian(ToDoubleFunction<Match> weightOf) {
        RealMatrix matrix = MatrixUtils.createRealMatrix(size, size);
        for (Match match : matches) {
            double weight = weightOf.applyAsDouble(match);
            matrix.addToEntry(match.first, match.first, weight);
            matrix.addToEntry(match.second, match.second, weight);
            matrix.addToEntry(match.first, match.second, -weight);
            matrix.addToEntry(match.second, match.first, -weight);
        }
        return matrix;
    }

    private double expected(Match match) {
        return 1 / (1 + StrictMath.exp(strengths.getEntry(match.second) - strengths.getEntry(match.first)));
    }
}
