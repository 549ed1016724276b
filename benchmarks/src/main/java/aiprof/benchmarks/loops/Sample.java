package aiprof.benchmarks.loops;

import java.nio.file.Path;

/** The sample game. */
final class Sample {
    static final Path GAME = Path.of(System.getProperty("repository.root", "."), "testdata", "dock-game", "xml");

    private Sample() {}
}
