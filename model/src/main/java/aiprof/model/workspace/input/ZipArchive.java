package aiprof.model.workspace.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A zip, read in place. It stays open for as long as one of its files can be reached. */
final class ZipArchive {
    static final int MOST_ENTRIES = 60_000;
    static final int MOST_BYTES = 128 << 20;
    static final int MOST_COMPRESSION = 200;
    private static final int DEEPEST = 64;
    private static final int ALWAYS_ALLOWED_BYTES = 4 << 20;
    private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]+");

    private final String path;
    private final ZipFile zip;
    private final Map<String, ZipEntry> entries = new TreeMap<>();

    private ZipArchive(String path, ZipFile zip) {
        this.path = path;
        this.zip = zip;
    }

    /** Lists the files inside. A zip that is damaged or over a limit is returned as one unreadable file. */
    static List<InputFile> list(InputFile file) {
        try {
            return open(file.path(), Objects.requireNonNull(file.location()));
        } catch (IOException e) {
            return List.of(new InputFile(file.path(), file.location(), file.named(), () -> {
                throw e;
            }));
        }
    }

    private static List<InputFile> open(String path, Path location) throws IOException {
        if (!Files.isRegularFile(location)) {
            throw new IOException("it is not an ordinary file");
        }
        ZipFile zip;
        try {
            zip = new ZipFile(location.toFile(), Charset.forName("IBM437"));
        } catch (IOException | IllegalArgumentException e) {
            throw Files.isReadable(location) ? damaged(e) : new AccessDeniedException(path);
        }
        try {
            return new ZipArchive(path, zip).files(Files.size(location));
        } catch (IOException | IllegalArgumentException e) {
            zip.close();
            throw e instanceof IOException refusal ? refusal : damaged(e);
        }
    }

    private static IOException damaged(Exception cause) {
        return new IOException(
                "it is a damaged or encrypted zip (" + Objects.requireNonNullElse(cause.getMessage(), "it ends early")
                        + ")",
                cause);
    }

    private List<InputFile> files(long zipBytes) throws IOException {
        if (zip.size() > MOST_ENTRIES) {
            throw new IOException("it has more than the limit of " + MOST_ENTRIES + " entries");
        }
        for (ZipEntry entry : zip.stream().filter(entry -> !entry.isDirectory()).toList()) {
            List<String> steps = SEPARATOR
                    .splitAsStream(entry.getName())
                    .filter(step -> !step.isEmpty() && !step.equals(".") && !step.equals(".."))
                    .toList();
            if (steps.size() > DEEPEST) {
                throw new IOException("it nests folders past the limit of " + DEEPEST);
            }
            if (isListed(steps)) {
                entries.putIfAbsent(String.join("/", steps), entry);
            }
        }
        List<InputFile> files = new ArrayList<>();
        long bytes = 0;
        for (Map.Entry<String, ZipEntry> entry : entries.entrySet()) {
            InputFile file = new InputFile(
                    path + "!/" + entry.getKey(), null, false, new Packed(entry.getKey(), entry.getValue()));
            if (InputFileFinder.isWanted(entry.getKey().substring(entry.getKey().lastIndexOf('/') + 1))) {
                files.add(file);
                long size = entry.getValue().getSize();
                bytes += ResourceReader.isLeftPacked(file) || size > InputFile.MOST_BYTES ? 0 : Math.max(0, size);
            }
        }
        if (bytes > Math.min(MOST_BYTES, ALWAYS_ALLOWED_BYTES + MOST_COMPRESSION * zipBytes)) {
            throw new IOException("its profiles unpack past the limit of " + (MOST_BYTES >> 20) + " MB, or of "
                    + MOST_COMPRESSION + " times its own size");
        }
        return files;
    }

    private boolean isListed(List<String> steps) {
        String parent = path.substring(path.lastIndexOf('/') + 1);
        for (String step : steps) {
            if (InputFileFinder.isLitter(step) || InputFileFinder.isPlainFolder(parent, step)) {
                return false;
            }
            parent = step;
        }
        return !steps.isEmpty();
    }

    /** Never reads more than the entry's declared size. */
    private byte[] unpack(ZipEntry entry) throws IOException {
        InputFile.checkSize(entry.getSize());
        byte[] bytes;
        try (InputStream stream = zip.getInputStream(entry)) {
            bytes = stream.readNBytes((int) Math.max(0, entry.getSize()));
        } catch (IOException e) {
            throw new IOException("the zip is damaged here", e);
        }
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        if (checksum.getValue() != entry.getCrc()) {
            throw new IOException("the zip is damaged here");
        }
        return bytes;
    }

    private final class Packed implements InputFile.Content {
        private final String name;
        private final ZipEntry entry;

        Packed(String name, ZipEntry entry) {
            this.name = name;
            this.entry = entry;
        }

        @Override
        public byte[] read() throws IOException {
            return unpack(entry);
        }

        @Override
        public byte[] readBeside(String extension) throws IOException {
            String wanted = name.substring(0, name.lastIndexOf('.')) + extension;
            for (Map.Entry<String, ZipEntry> other : entries.entrySet()) {
                if (other.getKey().equalsIgnoreCase(wanted)) {
                    return unpack(other.getValue());
                }
            }
            throw new NoSuchFileException(wanted);
        }
    }
}
