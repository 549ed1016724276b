package aiprof.model.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsLinksPermissionsAndEncoding() throws IOException {
        SourceFile asRead = new SourceFile("a.xml", "old\r\n", StandardCharsets.UTF_16LE, true);
        Path file = Files.write(folder.resolve("a.xml"), asRead.encode(asRead.text()));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.xml"), file);

        AtomicFile.replace(link, asRead, "new\r\n");

        assertThat(link).isSymbolicLink();
        assertThat(file).hasBinaryContent("\uFEFFnew\r\n".getBytes(StandardCharsets.UTF_16LE));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxr-----");
    }

    @Test
    void keepsAFileThatChangedSinceItWasRead() throws IOException {
        Path file = Files.writeString(folder.resolve("a.xml"), "saved again");

        assertThatThrownBy(() -> AtomicFile.replace(file, SourceFile.ofText("a.xml", "old"), "new"))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("changed since");
        assertThat(file).hasContent("saved again");
        assertThat(TestData.filesUnder(folder)).containsExactly(file);
    }

    @Test
    void refusesTextThatTheEncodingCannotHold() throws IOException {
        Path file = Files.writeString(folder.resolve("a.xml"), "old");
        SourceFile asRead = new SourceFile("a.xml", "old", StandardCharsets.ISO_8859_1, false);

        assertThatThrownBy(() -> AtomicFile.replace(file, asRead, "鬼")).hasMessageContaining("ISO-8859-1");
        assertThat(file).hasContent("old");
    }

    @Test
    void saysWhenTheFolderIsMissing() {
        assertThatThrownBy(() -> AtomicFile.generate(
                        folder.resolve("no/a.json"),
                        "{}",
                        new AtomicFile.GeneratedKind("JSON", Pattern.compile("^\\{"))))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("does not exist");
    }

    @Test
    void writesNoFileIfOneIsRefused() throws IOException {
        Path first = Files.writeString(folder.resolve("a.xml"), "old");
        Path last = Files.writeString(folder.resolve("c.xml"), "saved again");
        SourceFile old = SourceFile.ofText("", "old");
        List<FileWrite> files = List.of(
                new FileWrite(first, "new", old),
                new FileWrite(folder.resolve("b.xml"), "new", null),
                new FileWrite(last, "new", old));

        assertThatThrownBy(() -> AtomicFile.write(files)).isInstanceOf(FileChangedException.class);

        assertThat(first).hasContent("old");
        assertThat(TestData.filesUnder(folder)).containsExactly(first, last);
    }

    @Test
    void letsOnlyOneOfSeveralEditsOfTheSameTextSucceed() throws IOException {
        Path file = Files.writeString(folder.resolve("a.xml"), "old");
        List<CompletableFuture<String>> edits = IntStream.range(0, 8)
                .mapToObj(number -> CompletableFuture.supplyAsync(
                                () -> {
                                    AtomicFile.replace(file, SourceFile.ofText("a.xml", "old"), "edit " + number);
                                    return "edit " + number;
                                },
                                task -> new Thread(task).start())
                        .exceptionally(refusal -> ""))
                .toList();

        assertThat(edits.stream()
                        .map(CompletableFuture::join)
                        .filter(text -> !text.isEmpty())
                        .toList())
                .containsExactly(Files.readString(file));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsTheOwner() throws IOException {
        Path file = Files.writeString(folder.resolve("a.xml"), "old");
        assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can give a file away");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 2345);

        AtomicFile.replace(file, SourceFile.ofText("a.xml", "old"), "new");

        assertThat(Files.readAttributes(file, "unix:uid,gid"))
                .containsEntry("uid", 1234)
                .containsEntry("gid", 2345);
    }
}
