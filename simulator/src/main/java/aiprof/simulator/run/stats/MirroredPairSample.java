package aiprof.simulator.run.stats;

import aiprof.simulator.world.SimMath;

/**
 * The scores of mirrored pairs of duels. A pair shares its random numbers, so the pair is the independent unit.
 *
 * <p>The interval is Agresti and Coull's, extended to any bounded score: about two imagined pairs at each end of the scale join the real ones. That keeps it honest where every pair scores the same. Scores are quarters, so all sums are exact.
 */
public final class MirroredPairSample {
    private static final double IMAGINED_AT_EACH_END = Estimate.STANDARD_ERRORS * Estimate.STANDARD_ERRORS / 2;

    private final double lowest;
    private long pairs;
    private long duels;
    private double points;
    private double sum;
    private double sumOfSquares;

    private MirroredPairSample(double lowest) {
        this.lowest = lowest;
    }

    /** Scores from 0 to 1. */
    public static MirroredPairSample ofRates() {
        return new MirroredPairSample(0);
    }

    /** Scores from -1 to 1. */
    public static MirroredPairSample ofDifferences() {
        return new MirroredPairSample(-1);
    }

    /** Adds a pair, or the single duel that ends a run of odd length. */
    public void add(double pairPoints, int pairDuels) {
        double score = pairPoints / pairDuels;
        pairs++;
        duels += pairDuels;
        points += pairPoints;
        sum += score;
        sumOfSquares += score * score;
    }

    public MirroredPairSample plus(MirroredPairSample other) {
        MirroredPairSample both = new MirroredPairSample(lowest);
        both.pairs = pairs + other.pairs;
        both.duels = duels + other.duels;
        both.points = points + other.points;
        both.sum = sum + other.sum;
        both.sumOfSquares = sumOfSquares + other.sumOfSquares;
        return both;
    }

    public long duels() {
        return duels;
    }

    public Estimate estimate() {
        double value = duels == 0 ? (lowest + 1) / 2 : points / duels;
        double margin = Estimate.STANDARD_ERRORS * standardError();
        return new Estimate(
                value, SimMath.clamp(centre() - margin, lowest, value), SimMath.clamp(centre() + margin, value, 1));
    }

    public double standardError() {
        double meanSquare = (sumOfSquares + IMAGINED_AT_EACH_END * (lowest * lowest + 1)) / size();
        return Math.sqrt((meanSquare - centre() * centre()) / size());
    }

    /** About how many pairs in all would bring the interval's half-width down to this. */
    public long pairsFor(double halfWidth) {
        double excess = estimate().halfWidth() / halfWidth;
        return (long) Math.ceil((double) pairs * excess * excess);
    }

    private double centre() {
        return (sum + IMAGINED_AT_EACH_END * (lowest + 1)) / size();
    }

    private double size() {
        return (double) pairs + 2 * IMAGINED_AT_EACH_END;
    }
}
