package aiprof.benchmarks;

import aiprof.benchmarks.loops.FrameLoop;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the JMH benchmarks, briefly. They have no targets: they show what a change does to warm code. */
final class InnerLoopBenchmarks {
    private static final int ITERATIONS = 3;
    private static final int WARM_UP_SECONDS = 3;

    private InnerLoopBenchmarks() {}

    static List<BenchmarkResultRow> run() throws RunnerException {
        Runner runner = new Runner(new OptionsBuilder()
                .include(FrameLoop.class.getPackageName())
                .forks(1)
                .jvmArgsAppend("-XX:+UseSerialGC")
                .warmupIterations(WARM_UP_SECONDS)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(ITERATIONS)
                .measurementTime(TimeValue.milliseconds(500))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
        return runner.run().stream().map(InnerLoopBenchmarks::row).toList();
    }

    private static BenchmarkResultRow row(RunResult run) {
        String name = run.getParams()
                .getBenchmark()
                .substring(FrameLoop.class.getPackageName().length() + 1);
        Result<?> result = run.getPrimaryResult();
        return new BenchmarkResultRow(
                "`" + name + "`",
                String.format(Locale.ROOT, "%,.0f %s", result.getScore(), result.getScoreUnit()),
                "",
                "");
    }
}
