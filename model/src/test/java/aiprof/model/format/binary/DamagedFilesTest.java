package aiprof.model.format.binary;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.Resource;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedFilesTest {
    private static final List<Path> FILES = Samples.oniFiles().stream()
            .filter(file -> !Samples.nameOf(file).matches("TRAMDOCK.*|ONCCdock_[bs].*"))
            .toList();
    private static final Path MAC = TestData.GAME.resolve("dat-sep");
    private static final List<byte[]> LEVEL = Stream.of("dat", "raw", "sep")
            .map(extension -> Samples.bytes(MAC.resolve("level0_Final." + extension)))
            .toList();
    private static final int[] TELLING_WORDS = {
        0, -1, 1, 0x101, 0x301, 0xFFFF, 0xFFFFFF, Integer.MAX_VALUE, Integer.MIN_VALUE
    };

    @Provide
    Arbitrary<Path> files() {
        return Arbitraries.of(FILES);
    }

    @Property(seed = "1", tries = 300)
    void aCutFileIsOneProblem(@ForAll("files") Path file, @ForAll long seed) {
        byte[] bytes = Samples.bytes(file);
        Resource cut = OniFile.read(
                "cut.oni", Samples.nameOf(file), Arrays.copyOf(bytes, new Random(seed).nextInt(bytes.length - 32)));
        assertThat(cut.status()).isEqualTo(Resource.Status.UNREADABLE);
        assertThat(cut.problems())
                .singleElement()
                .extracting(ReadProblem::kind)
                .isEqualTo(ReadProblemKind.DAMAGED_BINARY);
    }

    @Property(seed = "2", tries = 600)
    void aCorruptFileIsReadOrReported(@ForAll("files") Path file, @ForAll long seed) {
        assertReadOrReported(
                OniFile.read("corrupt.oni", Samples.nameOf(file), corrupt(Samples.bytes(file), new Random(seed))));
    }

    @Property(seed = "3", tries = 25)
    void aCorruptOrCutLevelIsReadOrReported(@ForAll long seed) {
        Random random = new Random(seed);
        List<RandomAccessBytes> files = LEVEL.stream()
                .map(bytes -> random.nextInt(5) == 0
                        ? Arrays.copyOf(bytes, random.nextInt(bytes.length))
                        : corrupt(bytes, random))
                .map(bytes -> RandomAccessBytes.of(() -> bytes))
                .toList();
        LevelDatFile level = LevelDatFile.open("level0_Final.dat", files.get(0), files.get(1), files.get(2));
        assertThat(level.names().size() + level.problems().size()).isPositive();
        level.names().forEach(name -> assertReadOrReported(level.read(name)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ONCVdock_boss             | 20  | 2147483647 | the list of instances does not lie inside
            ONCVdock_boss             | 168 | 2305       | ParentVariant links to instance 9, but there are only 2
            ONVLvariant_list          | 252 | 2147483647 | a count or an offset points outside
            BINACJBOCombat            | 140 | 2147483000 | does not lie inside
            BINACJBOCombat            | 200 | 38         | has version 38
            BINACJBOCombat            | 204 | -4         | a count or an offset points outside
            BINACJBOMelee Profile     | 432 | 2147483647 | a count or an offset points outside
            ONCCdock_guard            | 8   | 1448227635 | is for OniX
            ONCCdock_guard            | 8   | 1448227633 | is a .dat file under another name
            """)
    void theProblemNamesItsCause(String name, int offset, int word, String cause) {
        byte[] bytes = Samples.level0(name);
        words(bytes).putInt(offset, word);
        assertThat(messageOf(OniFile.read("x.oni", name, bytes))).contains(cause);
    }

    @Test
    void thePlayStationIsUnsupported() {
        byte[] bytes = Samples.level0("ONCCdock_guard");
        words(bytes).putLong(0, OniContainerLayout.PLAYSTATION_CHECKSUM);
        assertThat(OniFile.read("x.oni", "x", bytes).problems())
                .singleElement()
                .extracting(ReadProblem::kind)
                .isEqualTo(ReadProblemKind.UNSUPPORTED_BINARY);
    }

    @Test
    void textInPlaceOfABinaryIsNamed() {
        assertThat(messageOf(OniFile.read("x.oni", "x", Samples.bytes(TestData.level0("ONCVdock_boss.xml")))))
                .contains("holds XML");
    }

    @Test
    void aPartThatLinksToItselfIsACycle() {
        byte[] bytes = Samples.level0("ONCVdock_boss");
        int second = OniContainerLayout.HEADER_BYTES + OniContainerLayout.DESCRIPTOR_BYTES;
        words(bytes)
                .putInt(second + OniContainerLayout.DATA_OFFSET_AT, 8)
                .putInt(second + OniContainerLayout.DATA_SIZE_AT, 76)
                .putInt(second + OniContainerLayout.FLAGS_AT, OniContainerLayout.UNNAMED);
        assertThat(messageOf(OniFile.read("x.oni", "ONCVx", bytes))).contains("cycle");
    }

    @Test
    void aLevelWithoutItsRawFileStillGivesWhatTheDatHolds(@TempDir Path folder) throws IOException {
        Files.copy(MAC.resolve("level0_Final.dat"), folder.resolve("level0_Final.dat"));
        LevelDatFile level = Samples.level(folder, "level0_Final");
        assertThat(level.read("ONCCdock_guard").problems()).isEmpty();
        assertThat(messageOf(level.read("TRAMDOCKrun"))).contains("the .raw file is missing");
        assertThat(messageOf(level.read("BINACJBOCombat"))).contains("the .sep file is missing");
    }

    private static String messageOf(Resource resource) {
        assertThat(resource.problems()).hasSize(1);
        return resource.problems().get(0).message();
    }

    private static void assertReadOrReported(Resource resource) {
        assertThat(resource.status() != Resource.Status.UNREADABLE
                        || !resource.problems().isEmpty())
                .isTrue();
        resource.instances().forEach(instance -> assertThat(instance.profile()).isNotNull());
    }

    /** Most of the damage falls near the start, where the counts and offsets are. */
    private static byte[] corrupt(byte[] original, Random random) {
        byte[] bytes = original.clone();
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            int reach = random.nextBoolean() ? bytes.length : Math.min(bytes.length, 600);
            int word = random.nextBoolean() ? random.nextInt() : TELLING_WORDS[random.nextInt(TELLING_WORDS.length)];
            words(bytes).putInt(random.nextInt(reach / Integer.BYTES) * Integer.BYTES, word);
        }
        return bytes;
    }

    private static ByteBuffer words(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
