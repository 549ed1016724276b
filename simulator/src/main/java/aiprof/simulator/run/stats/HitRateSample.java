package aiprof.simulator.run.stats;

import aiprof.simulator.world.SimMath;
import java.util.Optional;

/** The hit rate over sessions of shooting. Shots of one session are not independent, so the session is the unit. */
public final class HitRateSample {
    private long sessions;
    private long shots;
    private long hits;
    private long shotSquares;
    private long hitSquares;
    private long products;

    public void add(long sessionShots, long sessionHits) {
        sessions++;
        shots += sessionShots;
        hits += sessionHits;
        shotSquares += sessionShots * sessionShots;
        hitSquares += sessionHits * sessionHits;
        products += sessionShots * sessionHits;
    }

    public void addAll(HitRateSample other) {
        sessions += other.sessions;
        shots += other.shots;
        hits += other.hits;
        shotSquares += other.shotSquares;
        hitSquares += other.hitSquares;
        products += other.products;
    }

    /** Wilson's interval, with the shots discounted by how much more the sessions vary than independent shots would. */
    public Optional<Estimate> estimate() {
        if (shots == 0) {
            return Optional.empty();
        }
        double rate = SimMath.saturate(OrderIndependentSums.mean((double) hits, shots));
        double binomial = rate * (1 - rate);
        double residuals = (double) hitSquares - 2 * rate * (double) products + rate * rate * (double) shotSquares;
        double inflation = binomial == 0
                ? 1
                : Math.max(
                        1,
                        OrderIndependentSums.mean(residuals * (double) sessions, sessions - 1)
                                / binomial
                                / (double) shots);
        double slack = Estimate.STANDARD_ERRORS * Estimate.STANDARD_ERRORS * inflation / (double) shots;
        double centre = (rate + slack / 2) / (1 + slack);
        double margin = Math.sqrt(slack * (binomial + slack / 4)) / (1 + slack);
        return Optional.of(
                new Estimate(rate, SimMath.clamp(centre - margin, 0, rate), SimMath.clamp(centre + margin, rate, 1)));
    }
}
