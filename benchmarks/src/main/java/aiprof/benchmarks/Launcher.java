package aiprof.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Makes the jobs, which all run in one folder. */
record Launcher(Path repository, Path folder) {
    /** The launcher of the checkout, with the given arguments. */
    BenchmarkJob job(Object... arguments) {
        return program(repository.resolve("aiprof"), List.of(arguments));
    }

    /** A class's main method, in a plain run of the Java that runs the benchmarks. */
    BenchmarkJob java(Object... arguments) {
        return program(Path.of(System.getProperty("java.home"), "bin", "java"), List.of(arguments));
    }

    BenchmarkJob program(Object program, List<?> arguments) {
        return new BenchmarkJob(
                folder,
                Stream.concat(Stream.of(program), arguments.stream())
                        .map(Object::toString)
                        .toList());
    }
}
