package aiprof.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The speed of the commands that simulate. */
record FightBenchmarks(Launcher aiprof, BenchmarkInputs inputs) {
    static final Pair MELEE = new Pair("Melee", "guard_unarmed", "brawler");
    static final Pair GUNPLAY = new Pair("Gunplay", "guard_charger", "sniper_plasma");

    private static final double FRAMES_A_SECOND = 10e6;
    private static final double GAIN_ON_TWO_CORES = 1.8;
    private static final int FEW_DUELS = 5_000;
    private static final int SHORT_RUN = 2_000;
    private static final int LONG_RUN = 30_000;
    private static final double DEFAULT_DUEL_SECONDS = 0.6;
    private static final int HEAP_MEGABYTES = 64;

    record Pair(String kind, String first, String second) {}

    private record TimedRun(double frames, double seconds) {}

    List<BenchmarkResultRow> frameRate(Pair pair) throws IOException, InterruptedException {
        double one = framesASecond(pair, 1);
        double two = framesASecond(pair, 2);
        return List.of(
                BenchmarkResultRow.judged(
                        pair.kind() + " on one thread",
                        String.format(Locale.ROOT, "%.1f million frames a second", one / 1e6),
                        "10 million",
                        one >= FRAMES_A_SECOND),
                BenchmarkResultRow.judged(
                        pair.kind() + " on two",
                        String.format(Locale.ROOT, "%.1f million: %.2f × one", two / 1e6, two / one),
                        GAIN_ON_TWO_CORES + " ×",
                        two / one >= GAIN_ON_TWO_CORES));
    }

    List<BenchmarkResultRow> defaultDuels() throws IOException, InterruptedException {
        double[] seconds = BenchmarkJob.medians(7, duel(MELEE), duel(GUNPLAY));
        return List.of(
                BenchmarkResultRow.within("A default `duel`, melee", seconds[0], DEFAULT_DUEL_SECONDS),
                BenchmarkResultRow.within("A default `duel`, gunplay", seconds[1], DEFAULT_DUEL_SECONDS));
    }

    List<BenchmarkResultRow> tune() throws IOException, InterruptedException {
        BenchmarkJob tune = aiprof.job(
                "tune",
                MELEE.first(),
                "--against",
                MELEE.second(),
                "--win-rate",
                "0.5",
                "--vary",
                "Health=40..400",
                "--in",
                inputs.sample());
        return List.of(BenchmarkResultRow.within("A default `tune` of one field", tune.seconds(), 10));
    }

    List<BenchmarkResultRow> tournament() throws IOException, InterruptedException {
        return List.of(BenchmarkResultRow.within(
                "A `tournament` of the sample's 8 characters",
                aiprof.job("tournament", "--in", inputs.sample()).seconds(),
                10));
    }

    List<BenchmarkResultRow> playtest() throws IOException, InterruptedException {
        return List.of(BenchmarkResultRow.within(
                "A `playtest` of one enemy",
                aiprof.job("playtest", MELEE.second(), "--in", inputs.sample()).seconds(),
                3));
    }

    /** Both runs have a heap so small that they would fail if memory grew with the duels. */
    List<BenchmarkResultRow> moreDuels() throws IOException, InterruptedException {
        double few = duel(MELEE, "--duels", FEW_DUELS).inHeap(HEAP_MEGABYTES).seconds();
        double many =
                duel(MELEE, "--duels", FEW_DUELS * 10).inHeap(HEAP_MEGABYTES).seconds();
        return List.of(BenchmarkResultRow.ratio(
                String.format(Locale.ROOT, "%,d duels in a %d MB heap", FEW_DUELS * 10, HEAP_MEGABYTES),
                many,
                "a tenth",
                few,
                ValidateBenchmarks.MOST_FOR_TEN_TIMES));
    }

    /** The rate at which the long run adds frames to the short one, which leaves start-up out. */
    private double framesASecond(Pair pair, int threads) throws IOException, InterruptedException {
        TimedRun few = run(pair, SHORT_RUN, threads);
        TimedRun many = run(pair, LONG_RUN, threads);
        return (many.frames() - few.frames()) / (many.seconds() - few.seconds());
    }

    private TimedRun run(Pair pair, int duels, int threads) throws IOException, InterruptedException {
        BenchmarkJob job = duel(pair, "--duels", duels, "--threads", threads, "--format", "json");
        double seconds = job.seconds();
        return new TimedRun(
                new ObjectMapper().readTree(job.output()).required("frames").asDouble(), seconds);
    }

    private BenchmarkJob duel(Pair pair, Object... options) {
        return aiprof.job(Stream.concat(
                        Stream.of("duel", pair.first(), pair.second(), "--in", inputs.sample()), Stream.of(options))
                .toArray());
    }
}
