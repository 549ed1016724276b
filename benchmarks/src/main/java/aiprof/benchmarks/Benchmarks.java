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
        try (Inputs inputs = new Inputs(repository)) {
            Launcher aiprof = new Launcher(repository, inputs.folder());
            Map<String, Callable<List<Row>>> all = all(aiprof, inputs);
            List<String> chosen = all.keySet().stream()
                    .filter(name -> filters.length == 0 || Stream.of(filters).anyMatch(name::contains))
                    .toList();
            if (chosen.isEmpty()) {
                throw new IllegalArgumentException("The benchmarks are " + String.join(", ", all.keySet()) + ".");
            }
            aiprof.job("--version").seconds();
            System.out.println(Machine.describe() + "\n\n" + Row.HEADER);
            for (String name : chosen) {
                Objects.requireNonNull(all.get(name)).call().forEach(row -> System.out.println(row.markdown(name)));
            }
        } catch (IllegalArgumentException | IOException e) {
            System.err.println("error: " + e.getMessage());
            System.exit(2);
        }
    }

    private static Map<String, Callable<List<Row>>> all(Launcher aiprof, Inputs inputs) {
        Checks checks = new Checks(aiprof, inputs);
        Latency latency = new Latency(aiprof, inputs);
        Fights fights = new Fights(aiprof, inputs);
        Map<String, Callable<List<Row>>> all = new LinkedHashMap<>();
        all.put("validate-game", checks::game);
        all.put("validate-heap", checks::smallHeap);
        all.put("validate-base", checks::largeBase);
        all.put("start", checks::start);
        all.put("lsp", latency::keystroke);
        all.put("watch", latency::save);
        all.put("frames-melee", () -> fights.frameRate(Fights.MELEE));
        all.put("frames-gunplay", () -> fights.frameRate(Fights.GUNPLAY));
        all.put("duel", fights::defaultDuels);
        all.put("tune", fights::tune);
        all.put("tournament", fights::tournament);
        all.put("scale-files", checks::moreFiles);
        all.put("scale-profiles", checks::moreProfiles);
        all.put("scale-duels", fights::moreDuels);
        all.put("jmh", InnerLoops::run);
        return all;
    }
}
