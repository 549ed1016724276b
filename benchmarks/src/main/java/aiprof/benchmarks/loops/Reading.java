package aiprof.benchmarks.loops;

import aiprof.model.field.FieldNode;
import aiprof.model.field.JaxbBinder;
import aiprof.model.profile.Resource;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.ResourceReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One file, from its bytes to its checked tree, and from there to its profile. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class Reading {
    private final InputFile animation;
    private final InputFile characterClass;
    private final FieldNode tree;

    public Reading() {
        animation = inMemory("TRAMDOCKCOMcomb_p.xml");
        characterClass = inMemory("ONCCdock_guard.xml");
        tree = ResourceReader.read(characterClass).instances().get(0).node();
    }

    @Benchmark
    public Resource readAnimation() {
        return ResourceReader.read(animation);
    }

    @Benchmark
    public Resource readClass() {
        return ResourceReader.read(characterClass);
    }

    @Benchmark
    public CharacterClass bindClass() {
        return JaxbBinder.bind(tree, CharacterClass.class);
    }

    private static InputFile inMemory(String name) {
        try {
            byte[] bytes =
                    Files.readAllBytes(Sample.GAME.resolve("level0_Final").resolve(name));
            return new InputFile(name, null, true, () -> bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
