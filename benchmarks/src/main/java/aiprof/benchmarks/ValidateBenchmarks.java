package aiprof.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The speed of {@code validate}, and of starting at all. */
record ValidateBenchmarks(Launcher aiprof, BenchmarkInputs inputs) {
    static final int ROUNDS = 7;
    static final double MOST_FOR_TEN_TIMES = 11;

    private static final int HEAP_MEGABYTES = 256;
    private static final String ONE_LINE = "one line of Java";

    List<BenchmarkResultRow> game() throws IOException, InterruptedException {
        Path game = inputs.game(BenchmarkInputs.GAME_COPIES);
        List<Path> files = BenchmarkInputs.filesUnder(game);
        BenchmarkJob xmllint = aiprof.program(
                "xmllint",
                Stream.concat(Stream.of("--noout"), files.stream().map(inputs.folder()::relativize))
                        .toList());
        double[] seconds = BenchmarkJob.medians(ROUNDS, aiprof.job("validate", game), xmllint);
        return List.of(BenchmarkResultRow.ratio(
                String.format(Locale.ROOT, "`validate` on %,d files", files.size()),
                seconds[0],
                "`xmllint`",
                seconds[1],
                3.4));
    }

    /** Has no row unless {@code ONISPLIT} holds the command that runs OniSplit. */
    List<BenchmarkResultRow> againstOniSplit() throws IOException, InterruptedException {
        String command = System.getenv().getOrDefault("ONISPLIT", "").strip();
        if (command.isEmpty()) {
            return List.of();
        }
        Path game = inputs.game(BenchmarkInputs.GAME_COPIES);
        List<String> words = new ArrayList<>(List.of(command.split(" +")));
        words.addAll(List.of("-create", "compiled"));
        BenchmarkInputs.filesUnder(game)
                .forEach(file -> words.add(inputs.folder().relativize(file).toString()));
        double[] seconds =
                BenchmarkJob.medians(3, aiprof.job("validate", game), new BenchmarkJob(inputs.folder(), words));
        return List.of(
                BenchmarkResultRow.ratio("`validate` on that game", seconds[0], "OniSplit's compile", seconds[1], 0.5));
    }

    List<BenchmarkResultRow> smallHeap() throws IOException, InterruptedException {
        boolean fits = aiprof.job("validate", inputs.game(BenchmarkInputs.GAME_COPIES))
                .inHeap(HEAP_MEGABYTES)
                .succeeds();
        return List.of(BenchmarkResultRow.judged(
                "That game in a " + HEAP_MEGABYTES + " MB heap", fits ? "fits" : "fails", "fits", fits));
    }

    List<BenchmarkResultRow> largeBase() throws IOException, InterruptedException {
        Path large = inputs.folder().resolve("large-base");
        Path generator = aiprof.repository().resolve("model/target/quick/test-classes");
        aiprof.java(
                        "-Drepository.root=" + aiprof.repository(),
                        "-cp",
                        generator + File.pathSeparator + classPath(),
                        "aiprof.model.format.binary.LargeGame",
                        large)
                .seconds();
        Path mod = inputs.testData("dock-mods/21000DockVeteran");
        double[] seconds = BenchmarkJob.medians(
                ROUNDS,
                aiprof.job("validate", mod, "--base", large),
                aiprof.job("validate", mod, "--base", inputs.testData("dock-game/dat")));
        return List.of(BenchmarkResultRow.ratio(
                "One package over a base of 10,000 instances", seconds[0], "the sample base", seconds[1], 1.3));
    }

    List<BenchmarkResultRow> start() throws IOException, InterruptedException {
        double[] seconds = BenchmarkJob.medians(
                ROUNDS,
                aiprof.java(
                        "-cp",
                        aiprof.repository().resolve("benchmarks/target/quick/classes"),
                        OneLineProgram.class.getName()),
                aiprof.job("validate", BenchmarkInputs.guardIn(inputs.sample())),
                aiprof.job("--help"),
                aiprof.job("--version"),
                aiprof.job("explain", "peripheral-beyond-central"));
        return List.of(
                BenchmarkResultRow.ratio("`validate` on one ONCC", seconds[1], ONE_LINE, seconds[0], 6),
                BenchmarkResultRow.ratio("`--help`", seconds[2], ONE_LINE, seconds[0], 4),
                BenchmarkResultRow.ratio("`--version`", seconds[3], ONE_LINE, seconds[0], 4),
                BenchmarkResultRow.ratio("`explain` of a rule", seconds[4], ONE_LINE, seconds[0], 4));
    }

    List<BenchmarkResultRow> moreFiles() throws IOException, InterruptedException {
        // Ten large games would have more particle classes than the game can load, which is an error.
        return tenTimes("`validate` on 300 copies of the sample game", inputs.game(300), inputs.game(30));
    }

    List<BenchmarkResultRow> moreProfiles() throws IOException, InterruptedException {
        return tenTimes("`validate` on lists 200 times the sample's", inputs.longLists(200), inputs.longLists(20));
    }

    private List<BenchmarkResultRow> tenTimes(String job, Path large, Path small)
            throws IOException, InterruptedException {
        double[] seconds = BenchmarkJob.medians(1, aiprof.job("validate", large), aiprof.job("validate", small));
        return List.of(BenchmarkResultRow.ratio(job, seconds[0], "a tenth", seconds[1], MOST_FOR_TEN_TIMES));
    }

    private static String classPath() {
        return System.getProperty("java.class.path");
    }
}
