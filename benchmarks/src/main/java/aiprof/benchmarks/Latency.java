package aiprof.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The time from an edit to its finding, with the whole game loaded. The edit plants a pitfall in a class and takes it out again. */
record Latency(Launcher aiprof, Inputs inputs) {
    private static final int EDITS = 31;
    private static final long PAUSE_MILLISECONDS = 150;
    private static final double TARGET_SECONDS = 0.05;
    private static final String RULE = "peripheral-beyond-central";

    /** Gives the class a new text, and returns the report that follows. */
    private interface Edit {
        String apply(String text) throws IOException, InterruptedException;
    }

    List<Row> keystroke() throws IOException, InterruptedException {
        Path game = inputs.game(Inputs.GAME_COPIES);
        Process server = aiprof.job("lsp").start();
        try {
            Editor editor = new Editor(server, Inputs.guardIn(game));
            editor.open(game);
            return time("A finding after a keystroke in `lsp`", editor::type);
        } finally {
            server.destroy();
        }
    }

    List<Row> save() throws IOException, InterruptedException {
        Path game = inputs.game(Inputs.GAME_COPIES);
        Process watch = aiprof.job("validate", game, "--watch").start();
        try {
            BufferedReader out = watch.inputReader(StandardCharsets.UTF_8);
            nextReport(out);
            return time("A finding after a save under `--watch`", text -> {
                Files.writeString(Inputs.guardIn(game), text);
                return nextReport(out);
            });
        } finally {
            watch.destroy();
        }
    }

    private List<Row> time(String job, Edit edit) throws IOException, InterruptedException {
        String sound = Files.readString(Inputs.guardIn(inputs.sample()));
        String faulty = sound.replace("<PeripheralDistance>", "<PeripheralDistance>9");
        double[] seconds = new double[EDITS];
        for (int i = 0; i < EDITS; i++) {
            Thread.sleep(PAUSE_MILLISECONDS);
            long start = System.nanoTime();
            String report = edit.apply(faulty);
            seconds[i] = Job.secondsSince(start);
            Thread.sleep(PAUSE_MILLISECONDS);
            if (!report.contains(RULE) || edit.apply(sound).contains(RULE)) {
                throw new IOException("The report did not follow the edit: " + job);
            }
        }
        double median = Job.median(seconds);
        return List.of(Row.judged(
                job,
                Row.time(median) + "; the first, " + Row.time(seconds[0]),
                Row.time(TARGET_SECONDS),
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
