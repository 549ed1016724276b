package aiprof.cli.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Jazzer's entry point. It runs in a folder of its own, with the name of a {@link Target} as its argument. */
public final class Fuzzer {
    private static Target target = Target.XML;

    private Fuzzer() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        target = Target.valueOf(arguments[0].toUpperCase(Locale.ROOT).replace('-', '_'));
        Path corpus = Files.createDirectories(Path.of("corpus"));
        List<byte[]> seeds = target.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
            // Classes are instrumented as they load, which should not use up the time for fuzzing.
            target.read(seeds.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        target.read(input);
    }
}
