package aiprof.model.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads the tab-separated tables that ship beside the classes that use them. */
public final class TsvResourceReader {
    private TsvResourceReader() {}

    /** The rows of a table, without its header. */
    public static List<String[]> rows(Class<?> owner, String name) {
        List<String[]> rows = new ArrayList<>();
        for (String line : text(owner, name).split("\n")) {
            rows.add(line.split("\t", -1));
        }
        return rows.subList(1, rows.size());
    }

    public static String text(Class<?> owner, String name) {
        // Loads through the module, because loading through the class would first search every JDK module.
        String path = name.startsWith("/")
                ? name.substring(1)
                : owner.getPackageName().replace('.', '/') + "/" + name;
        try (InputStream stream = Objects.requireNonNull(owner.getModule().getResourceAsStream(path), name)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
