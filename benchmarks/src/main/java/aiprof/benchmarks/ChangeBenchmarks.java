package aiprof.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The speed of the commands that take in every change of a mod, against that of listing the changes. */
record ChangeBenchmarks(Launcher aiprof, BenchmarkInputs inputs) {
    List<BenchmarkResultRow> manyChanges() throws IOException, InterruptedException {
        Path before = inputs.manyCharacters(0, 0);
        Path after = inputs.manyCharacters(5, 0);
        double[] seconds = BenchmarkJob.medians(
                3,
                aiprof.job("diff", before, after),
                aiprof.job("pack", after, "--base", before, "-o", "23500Changes.zip"),
                aiprof.job("diff", before, after, "--balance", "--duels", 2),
                aiprof.job(
                        "diff", inputs.manyCharacters(0, 1), inputs.manyCharacters(5, 1), "--balance", "--duels", 2));
        return List.of(
                BenchmarkResultRow.ratio(
                        "`pack` of 900 changed classes and 3,000 changed characters",
                        seconds[1],
                        "`diff`",
                        seconds[0],
                        1.5),
                BenchmarkResultRow.ratio("`diff --balance --duels 2` on those", seconds[2], "`diff`", seconds[0], 3),
                BenchmarkResultRow.ratio(
                        "The same where no two classes fight alike", seconds[3], "`diff`", seconds[0], 3));
    }
}
