package aiprof.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Runs the benchmarks whose names hold any of the arguments, or else all of them, and prints a Markdown table. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] filters) throws Exception {
        Path repository = Path.of(System.getProperty("repository.root"));
        try (BenchmarkInputs inputs = new BenchmarkInputs(repository)) {
            Launcher aiprof = new Launcher(repository, inputs.folder());
            Map<String, Callable<List<BenchmarkResultRow>>> all = all(aiprof, inputs);
            List<String> chosen = all.keySet().stream()
                    .filter(name -> filters.length == 0 || Stream.of(filters).anyMatch(name::contains))
                    .toList();
            if (chosen.isEmpty()) {
                throw new IllegalArgumentException("The benchmarks are " + String.join(", ", all.keySet()) + ".");
            }
            aiprof.job("--version").seconds();
            System.out.println(MachineDescription.describe() + "\n\n" + BenchmarkResultRow.HEADER);
            for (String name : chosen) {
                Objects.requireNonNull(all.get(name)).call().forEach(row -> System.out.println(row.markdown(name)));
            }
        } catch (IllegalArgumentException | IOException e) {
            System.err.println("error: " + e.getMessage());
            System.exit(2);
        }
    }

    private static Map<String, Callable<List<BenchmarkResultRow>>> all(Launcher aiprof, BenchmarkInputs inputs) {
        ValidateBenchmarks benchmarks = new ValidateBenchmarks(aiprof, inputs);
        LatencyBenchmarks latency = new LatencyBenchmarks(aiprof, inputs);
        FightBenchmarks fightBenchmarks = new FightBenchmarks(aiprof, inputs);
        Map<String, Callable<List<BenchmarkResultRow>>> all = new LinkedHashMap<>();
        all.put("validate-game", benchmarks::game);
        all.put("validate-onisplit", benchmarks::againstOniSplit);
        all.put("validate-heap", benchmarks::smallHeap);
        all.put("validate-base", benchmarks::largeBase);
        all.put("start", benchmarks::start);
        all.put("lsp", latency::keystroke);
        all.put("watch", latency::save);
        all.put("frames-melee", () -> fightBenchmarks.frameRate(FightBenchmarks.MELEE));
        all.put("frames-gunplay", () -> fightBenchmarks.frameRate(FightBenchmarks.GUNPLAY));
        all.put("duel", fightBenchmarks::defaultDuels);
        all.put("tune", fightBenchmarks::tune);
        all.put("tournament", fightBenchmarks::tournament);
        all.put("playtest", fightBenchmarks::playtest);
        all.put("changes", new ChangeBenchmarks(aiprof, inputs)::manyChanges);
        all.put("scale-files", benchmarks::moreFiles);
        all.put("scale-profiles", benchmarks::moreProfiles);
        all.put("scale-duels", fightBenchmarks::moreDuels);
        all.put("jmh", InnerLoopBenchmarks::run);
        return all;
    }
}
