package aiprof.cli.command.simulation;

import aiprof.cli.report.Terminal;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.ProgressMonitor;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Draws a progress bar on a terminal. Until it is closed, Ctrl-C stops the run and waits for the partial results to be
 * printed.
 */
public final class ProgressBar implements ProgressMonitor, AutoCloseable {
    private static final int BAR_WIDTH = 30;
    private static final int SECONDS_TO_REPORT = 5;
    private static final String CLEAR_LINE = "\r\u001B[K";

    private final Terminal terminal;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread onInterrupt = new Thread(this::stopAndWait);
    private volatile boolean stopping;
    private boolean drawn;
    private int batch;
    private int batches = 1;

    private ProgressBar(Terminal terminal) {
        this.terminal = terminal;
    }

    public static ProgressBar on(Terminal terminal) {
        ProgressBar progress = new ProgressBar(terminal);
        Runtime.getRuntime().addShutdownHook(progress.onInterrupt);
        return progress;
    }

    @Override
    public void progress(long duels, long planned) {
        draw(
                (batch + (double) duels / (double) planned) / batches,
                batches > 1
                        ? (batch + 1) + " of " + batches
                        : NumberText.count(duels) + " of " + NumberText.count(planned) + " duels");
    }

    @Override
    public void nextBatch(int index, int count) {
        batch = index;
        batches = count;
        draw((double) batch / batches, (batch + 1) + " of " + batches);
    }

    @Override
    public boolean wantsStop() {
        return stopping;
    }

    /** Takes the bar away, and prints the report in its place. */
    public void finishWith(SimulationReport report, SimulationOptions options) {
        erase();
        report.print(options.format(), options.fights.showsAssumed(), terminal);
    }

    @Override
    public void close() {
        erase();
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException alreadyShuttingDown) {
            stopping = true;
        }
    }

    private void draw(double fraction, String caption) {
        if (terminal.interactive()) {
            int filled = (int) (fraction * BAR_WIDTH);
            show(CLEAR_LINE + "[" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + caption
                    + " (Ctrl-C reports what is known)");
            drawn = true;
        }
    }

    private void erase() {
        if (drawn) {
            show(CLEAR_LINE);
            drawn = false;
        }
    }

    private void show(String text) {
        terminal.err().print(text);
        terminal.err().flush();
    }

    private void stopAndWait() {
        stopping = true;
        try {
            if (!closed.await(SECONDS_TO_REPORT, TimeUnit.SECONDS)) {
                show("\nStopped before there was anything to report.\n");
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }
}
