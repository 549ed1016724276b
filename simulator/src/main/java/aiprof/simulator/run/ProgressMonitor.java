package aiprof.simulator.run;

/** Receives a run's progress and may stop it early. Worker threads call only {@link #wantsStop}. */
public interface ProgressMonitor {
    ProgressMonitor NONE = new ProgressMonitor() {};

    /** Called several times a second. More duels may be planned as the run goes on. */
    default void progress(long duels, long planned) {}

    /** A run of several batches is starting one of them, counted from 0. */
    default void nextBatch(int batch, int batches) {}

    default boolean wantsStop() {
        return false;
    }
}
