package aiprof.simulator.run;

/**
 * How long to run.
 *
 * @param duels exactly how many to fight; 0 to go on until the precision is reached
 * @param precision the half-width of the interval to reach, as a fraction
 */
public record DuelRunSettings(long duels, double precision, int threads, ProgressMonitor monitor) {
    /** Default precision of the win rate: one percentage point. */
    public static final double USUAL_PRECISION = 0.01;

    public static DuelRunSettings exactly(long duels, int threads) {
        return new DuelRunSettings(duels, USUAL_PRECISION, threads, ProgressMonitor.NONE);
    }

    public DuelRunSettings withDuels(long exactly) {
        return new DuelRunSettings(exactly, precision, threads, monitor);
    }
}
