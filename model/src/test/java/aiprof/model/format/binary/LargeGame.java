package aiprof.model.format.binary;

import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Makes a base game as large as the real one: the sample's, with its animations repeated under new names. */
public final class LargeGame {
    private static final int INSTANCES = 10_000;
    private static final String LEVEL = "level0_Final.dat";

    private LargeGame() {}

    /** Writes the game into the folder that the one argument names. */
    public static void main(String[] args) throws IOException {
        write(Path.of(args[0]));
    }

    static Path write(Path folder) throws IOException {
        Path level = TestData.copy(TestData.GAME.resolve("dat"), folder).resolve(LEVEL);
        return Files.write(level, enlarged(Files.readAllBytes(level))).getParent();
    }

    private static byte[] enlarged(byte[] sample) {
        ByteBlock file = new ByteBlock(sample, 0, sample.length, LEVEL);
        int count = file.int32(OniContainerLayout.INSTANCE_COUNT_AT);
        int namesAt = file.int32(OniContainerLayout.NAME_TABLE_AT);
        int dataAt = file.int32(OniContainerLayout.DATA_TABLE_AT);
        int[] animations = IntStream.range(0, count)
                .map(LargeGame::descriptorAt)
                .filter(at -> file.tag(at).equals("TRAM"))
                .toArray();
        ByteOutput out = new ByteOutput().put(0, Arrays.copyOf(sample, descriptorAt(count)));
        ByteOutput names = new ByteOutput().put(0, Arrays.copyOfRange(sample, namesAt, sample.length));
        for (int index = count; index < count + INSTANCES; index++) {
            int original = animations[index % animations.length];
            out.put(
                            descriptorAt(index),
                            Arrays.copyOfRange(sample, original, original + OniContainerLayout.DESCRIPTOR_BYTES))
                    .int32(descriptorAt(index) + OniContainerLayout.NAME_OFFSET_AT, names.length());
            names.text(names.length(), "TRAMCOPYCOMmove_" + index + '\0');
        }
        // The counts of name and template descriptors follow that of the instances; a reader needs neither list.
        out.int32(OniContainerLayout.INSTANCE_COUNT_AT, count + INSTANCES)
                .number(OniContainerLayout.INSTANCE_COUNT_AT + Integer.BYTES, Long.BYTES, 0);
        out.int32(OniContainerLayout.DATA_TABLE_AT, out.length())
                .put(out.length(), Arrays.copyOfRange(sample, dataAt, namesAt));
        out.int32(OniContainerLayout.NAME_TABLE_AT, out.length())
                .int32(OniContainerLayout.NAME_TABLE_AT + Integer.BYTES, names.length());
        return out.put(out.length(), names.toBytes()).toBytes();
    }

    private static int descriptorAt(int index) {
        return OniContainerLayout.HEADER_BYTES + index * OniContainerLayout.DESCRIPTOR_BYTES;
    }
}
