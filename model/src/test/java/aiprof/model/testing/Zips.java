package aiprof.model.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Zips for tests. */
public final class Zips {
    private Zips() {}

    public static byte[] of(Map<String, byte[]> entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** A folder's files, each under the name that the function makes of its relative path. */
    public static Map<String, byte[]> entries(Path folder, UnaryOperator<String> name) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        for (Path file : TestData.filesUnder(folder)) {
            entries.put(name.apply(folder.relativize(file).toString().replace('\\', '/')), Files.readAllBytes(file));
        }
        return entries;
    }
}
