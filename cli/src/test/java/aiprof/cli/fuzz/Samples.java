package aiprof.cli.fuzz;

import aiprof.model.testing.TestData;
import aiprof.model.workspace.input.InputFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Files to start from. An input's first byte says which of them it poses as, since a file's name decides how it is read. */
record Samples(List<Path> files) {
    static Samples under(Path folder, String namePattern) {
        return new Samples(TestData.filesUnder(folder).stream()
                .filter(file -> file.getFileName().toString().matches(namePattern))
                .toList());
    }

    Samples and(Samples others) {
        return new Samples(Stream.concat(files.stream(), others.files.stream()).toList());
    }

    List<byte[]> seeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        for (Path file : files) {
            byte[] content = Files.readAllBytes(file);
            seeds.add(ByteBuffer.allocate(content.length + 1)
                    .put((byte) seeds.size())
                    .put(content)
                    .array());
        }
        return seeds;
    }

    InputFile fileOf(byte[] input) {
        Path posed = files.get(input.length == 0 ? 0 : Byte.toUnsignedInt(input[0]) % files.size());
        byte[] content = Arrays.copyOfRange(input, Math.min(1, input.length), input.length);
        return new InputFile(
                TestData.REPOSITORY.relativize(posed).toString().replace('\\', '/'),
                null,
                true,
                new InputFile.Content() {
                    @Override
                    public byte[] read() {
                        return content;
                    }

                    @Override
                    public byte[] readBeside(String extension) throws IOException {
                        return Files.readAllBytes(posed.resolveSibling(
                                posed.getFileName().toString().replace(".dat", extension)));
                    }
                });
    }
}
