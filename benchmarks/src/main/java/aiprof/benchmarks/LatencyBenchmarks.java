package aiprof.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The time from an edit to its finding, with the whole game loaded. The edit plants a pitfall in a class and takes it out again. */
record LatencyBenchmarks(Launcher aiprof, BenchmarkInputs inputs) {
    private static final int EDITS = 15;
    private static final long PAUSE_MILLISECONDS = 150;
    private static final double TARGET_SECONDS = 0.05;
    private static final String RULE = "peripheral-beyond-central";

    /** Gives the class a new text, and returns the report that follows. */
    private interface Edit {
        String apply(String text) throws IOException, InterruptedException;
    }

    List<BenchmarkResultRow> keystroke() throws IOException, InterruptedException {
        Path game = inputs.game(BenchmarkInputs.GAME_COPIES);
        Process server = aiprof.job("lsp").start();
        try {
            LspBenchmarkClient client = new LspBenchmarkClient(server, BenchmarkInputs.guardIn(game));
            client.open(game);
            return time("A finding after a keystroke in `lsp`", client::type);
        } finally {
            server.destroy();
        }
    }

    List<BenchmarkResultRow> save() throws IOException, InterruptedException {
        Path game = inputs.game(BenchmarkInputs.GAME_COPIES);
        Process watch = aiprof.job("validate", game, "--watch").start();
        try {
            BufferedReader out = watch.inputReader(StandardCharsets.UTF_8);
            nextReport(out);
            return time("A finding after a save under `--watch`", text -> {
                Files.writeString(BenchmarkInputs.guardIn(game), text);
                return nextReport(out);
            });
        } finally {
            watch.destroy();
        }
    }

    private List<BenchmarkResultRow> time(String job, Edit edit) throws IOException, InterruptedException {
        String sound = Files.readString(BenchmarkInputs.guardIn(inputs.sample()));
        String faulty = sound.replace("<PeripheralDistance>", "<PeripheralDistance>9");
        double[] seconds = new double[EDITS];
        for (int i = 0; i < EDITS; i++) {
            Thread.sleep(PAUSE_MILLISECONDS);
            long start = System.nanoTime();
            String report = edit.apply(faulty);
            seconds[i] = BenchmarkJob.secondsSince(start);
            Thread.sleep(PAUSE_MILLISECONDS);
            if (!report.contains(RULE) || edit.apply(sound).contains(RULE)) {
                throw new IOException("The report did not follow the edit: " + job);
            }
        }
        double median = BenchmarkJob.median(seconds);
        return List.of(BenchmarkResultRow.judged(
                job,
                BenchmarkResultRow.time(median) + "; the first, " + BenchmarkResultRow.time(seconds[0]),
                BenchmarkResultRow.time(TARGET_SECONDS),
                median <= TARGET_SECONDS));
    }

    private static String nextReport(BufferedReader out) throws IOException {
        StringBuilder report = new StringBuilder();
        for (String line = out.readLine(); line != null; line = out.readLine()) {
            if (line.startsWith("Checked ")) {
                return report.toString();
            }
            report.append(line);
        }
        throw new IOException("The watch ended.");
    }
}
