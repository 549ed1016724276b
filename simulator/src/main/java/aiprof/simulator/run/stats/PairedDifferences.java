package aiprof.simulator.run.stats;

import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A measure of each duel in two versions of a fight. A mirrored pair of duels is the independent unit. The values must
 * be whole numbers or {@link OrderIndependentSums#term}s, so that the sums are exact.
 */
public final class PairedDifferences {
    private long duels;
    private long pairs;
    private double sumBefore;
    private double sum;
    private double sumOfPairs;
    private double sumOfPairSquares;
    private double firstOfPair;
    private boolean differs;

    /** The two duels of a pair must come one after the other. */
    public void add(long duel, double before, double after) {
        double difference = after - before;
        duels++;
        sumBefore += before;
        sum += difference;
        differs |= difference != 0;
        if (duel % 2 == 0) {
            firstOfPair = difference;
        } else {
            double pair = (firstOfPair + difference) / 2;
            pairs++;
            sumOfPairs += pair;
            sumOfPairSquares += pair * pair;
        }
    }

    public void addAll(PairedDifferences other) {
        duels += other.duels;
        pairs += other.pairs;
        sumBefore += other.sumBefore;
        sum += other.sum;
        sumOfPairs += other.sumOfPairs;
        sumOfPairSquares += other.sumOfPairSquares;
        differs |= other.differs;
    }

    public double meanBefore() {
        return OrderIndependentSums.mean(sumBefore, duels);
    }

    public boolean differs() {
        return differs;
    }

    /** The mean difference times a scale, with Student's interval. With under two pairs the interval reaches 0. */
    public Estimate difference(double scale) {
        double mean = OrderIndependentSums.mean(sum, duels) * scale;
        double margin = pairs < 2 ? Math.abs(mean) : margin() * scale;
        return new Estimate(mean, mean - margin, mean + margin);
    }

    private double margin() {
        double count = (double) pairs;
        double variance = Math.max(0, sumOfPairSquares - sumOfPairs * sumOfPairs / count) / (count - 1);
        return TDistribution.of(count - 1).inverseCumulativeProbability(0.975) * Math.sqrt(variance / count);
    }
}
