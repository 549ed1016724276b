package aiprof.simulator.batch;

/**
 * How long to run.
 *
 * @param duels exactly how many to fight; 0 to go on until the precision is reached
 * @param precision the half-width of the interval to reach, as a fraction
 */
public record RunPlan(long duels, double precision, int threads, Monitor monitor) {
    /** Default precision of the win rate: one percentage point. */
    public static final double USUAL_PRECISION = 0.01;

    public static RunPlan exactly(long duels, int threads) {
        return new RunPlan(duels, USUAL_PRECISION, threads, Monitor.NONE);
    }

    public RunPlan withDuels(long exactly) {
        return new RunPlan(exactly, precision, threads, monitor);
    }
}
