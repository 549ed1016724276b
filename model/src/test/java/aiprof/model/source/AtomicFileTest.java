package aiprof.model.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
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
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("no/a.json"), new byte[1]))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("does not exist");
    }
}
