package aiprof.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A command that is timed as a whole process. Its output goes to a file, and its errors to ours. */
final class BenchmarkJob {
    private final ProcessBuilder process;
    private final Path output;

    BenchmarkJob(Path folder, List<String> command) {
        output = folder.resolve("output.txt");
        process = new ProcessBuilder(command).directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
        process.environment().remove("AIPROF_BASE");
    }

    /** Runs some jobs in turn, several times over, so that a slow spell of the machine falls on all alike. */
    static double[] medians(int rounds, BenchmarkJob... jobs) throws IOException, InterruptedException {
        double[][] seconds = new double[jobs.length][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int job = 0; job < jobs.length; job++) {
                seconds[job][round] = jobs[job].seconds();
            }
        }
        return Stream.of(seconds).mapToDouble(BenchmarkJob::median).toArray();
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    static double secondsSince(long nanoseconds) {
        return (System.nanoTime() - nanoseconds) / 1e9;
    }

    BenchmarkJob inHeap(int megabytes) {
        process.environment().put("AIPROF_JAVA_OPTS", "-Xmx" + megabytes + "m");
        return this;
    }

    /** The wall time of one run. One that fails has no time. */
    double seconds() throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (!succeeds()) {
            throw new IOException("This failed: "
                    + String.join(
                            " ",
                            process.command()
                                    .subList(0, Math.min(10, process.command().size()))));
        }
        return secondsSince(start);
    }

    boolean succeeds() throws IOException, InterruptedException {
        return process.redirectOutput(output.toFile()).start().waitFor() == 0;
    }

    /** What the last job printed. */
    String output() throws IOException {
        return Files.readString(output);
    }

    /** Starts it, for the caller to talk to and to end. */
    Process start() throws IOException {
        return process.redirectOutput(ProcessBuilder.Redirect.PIPE).start();
    }
}
