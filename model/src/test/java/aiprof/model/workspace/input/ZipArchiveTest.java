package aiprof.model.workspace.input;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.Resource;
import aiprof.model.source.ReadProblem;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.testing.Zips;
import aiprof.model.workspace.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZipArchiveTest {
    private static final Path SAMPLE = TestData.MODS.resolve("11200FastPlasma.zip");

    @Property(seed = "4", tries = 150)
    void aCutOrCorruptZipEndsInProblemsOrInTheSameValues(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] bytes = Files.readAllBytes(SAMPLE);
        for (int i = random.nextInt(3); i >= 0; i--) {
            bytes[random.nextBoolean() ? random.nextInt(bytes.length) : bytes.length - 1 - random.nextInt(450)] =
                    (byte) random.nextInt();
        }
        Path file = Files.createTempFile("aiprof", ".zip");
        file.toFile().deleteOnExit();
        Files.write(file, Arrays.copyOf(bytes, random.nextInt(5) == 0 ? random.nextInt(bytes.length) : bytes.length));
        List<List<String>> sound =
                read(SAMPLE).stream().map(ZipArchiveTest::values).toList();
        assertThat(read(file))
                .filteredOn(resource -> !resource.isPassedOver())
                .allMatch(resource -> !resource.problems().isEmpty() || sound.contains(values(resource)));
    }

    @Test
    void aBombIsRefusedBeforeAnythingIsUnpacked(@TempDir Path folder) throws IOException {
        assertThat(messages(
                        folder,
                        Map.of(
                                "a.xml",
                                new byte[InputFile.MOST_BYTES / 2],
                                "b.xml",
                                new byte[InputFile.MOST_BYTES / 2])))
                .singleElement()
                .asString()
                .contains("unpack past the limit");
    }

    @Test
    void oneHugeEntryDoesNotStopTheOthers(@TempDir Path folder) throws IOException {
        assertThat(messages(
                        folder,
                        Map.of(
                                "a.xml",
                                new byte[InputFile.MOST_BYTES + 1],
                                "TXMPsky.oni",
                                new byte[InputFile.MOST_BYTES + 1],
                                "b.xml",
                                "<Oni>".getBytes(StandardCharsets.UTF_8))))
                .hasSize(2)
                .first()
                .asString()
                .contains("limit of 16 MB");
    }

    @Test
    void tooManyEntriesAndTooDeepANestingAreRefused(@TempDir Path folder) throws IOException {
        Map<String, byte[]> many = IntStream.rangeClosed(0, ZipArchive.MOST_ENTRIES)
                .boxed()
                .collect(Collectors.toMap(i -> i + "/", i -> new byte[0]));
        assertThat(messages(folder, many)).singleElement().asString().contains("entries");
        assertThat(messages(folder, Map.of("a/".repeat(100) + "b.xml", new byte[0])))
                .singleElement()
                .asString()
                .contains("nests");
    }

    @Test
    void anInnerZipIsNotCheckedAndNoNameLeavesTheArchive(@TempDir Path folder) throws IOException {
        Path zip =
                Files.write(folder.resolve("mod.zip"), Zips.of(Map.of("../../inner.zip", Files.readAllBytes(SAMPLE))));
        assertThat(Workspace.load(List.of(zip), List.of()).notChecked())
                .singleElement()
                .satisfies(entry -> assertThat(entry.origin().toString()).endsWith("mod.zip!/inner.zip"));
    }

    @Test
    void aZippedLevelFindsItsRawFile(@TempDir Path folder) throws IOException {
        Path zip = Files.write(
                folder.resolve("game.zip"),
                Zips.of(Zips.entries(TestData.GAME.resolve("dat"), name -> name.replace(".raw", ".RAW"))));
        assertThat(read(zip))
                .hasSameSizeAs(Workspaces.game().resources())
                .allMatch(resource -> resource.problems().isEmpty());
    }

    private static List<String> messages(Path folder, Map<String, byte[]> entries) throws IOException {
        Path zip = Files.write(Files.createTempFile(folder, "mod", ".zip"), Zips.of(entries));
        return read(zip).stream()
                .flatMap(resource -> resource.problems().stream())
                .map(ReadProblem::description)
                .toList();
    }

    private static List<Resource> read(Path zip) {
        return Workspace.load(List.of(zip), List.of()).files();
    }

    private static List<String> values(Resource resource) {
        return resource.instances().stream()
                .flatMap(instance -> instance.node().walk())
                .map(FieldNode::text)
                .toList();
    }
}
