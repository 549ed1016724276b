package aiprof.model.authoring.pack;

import aiprof.model.source.AtomicFile;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFileFinder;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Writes a package atomically as a folder or zip. It overwrites only a package that it wrote itself and that is
 * unchanged since.
 */
public final class PackageWriter {
    /** Lists the checksum of each file of a folder. */
    private static final String MANIFEST = ".aiprof-pack";

    private static final String SIGNATURE = "aiprof pack 1";
    private static final String ZIP = ".zip";

    /** Every entry has the same time, so that the same sources give the same zip. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2001, 1, 29, 0, 0);

    private final Path shown;
    private final Path target;

    public PackageWriter(Path output) {
        shown = output;
        try {
            target = Files.exists(output)
                    ? output.toRealPath()
                    : output.toAbsolutePath().normalize();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Whether a folder or a zip is one that {@code pack} wrote, and so no source. */
    public static boolean isPacked(Path path) {
        FileType type = FileType.of(String.valueOf(path.getFileName()));
        if (type != FileType.ZIP || !Files.isRegularFile(path)) {
            return type == FileType.OTHER && Files.isRegularFile(path.resolve(MANIFEST));
        }
        try (ZipFile zip = new ZipFile(path.toFile(), StandardCharsets.ISO_8859_1)) {
            return String.valueOf(zip.getComment()).endsWith(SIGNATURE);
        } catch (IOException reportedWhenItIsRead) {
            return false;
        }
    }

    /** The first file that was edited or added since {@code pack} wrote a folder. */
    public static Optional<String> editedFileOf(Path packed) {
        PackageWriter writer = new PackageWriter(packed);
        try {
            return Files.isDirectory(packed)
                    ? writer.foreignFile(name -> !InputFileFinder.isLitter(name))
                    : Optional.empty();
        } catch (IOException e) {
            throw writer.failure(e);
        }
    }

    /** The name of the package's folder, which is the only top-level folder in a zip. */
    public String name() {
        String name = String.valueOf(shown.toAbsolutePath().normalize().getFileName());
        return isZip() ? name.substring(0, name.length() - ZIP.length()) : name;
    }

    public void write(List<PackedFile> files) {
        Path draft = target.resolveSibling(".aiprof-" + UUID.randomUUID() + ".tmp");
        try {
            requireReplaceable();
            Files.createDirectories(draft.getParent());
            try {
                if (isZip()) {
                    writeZip(files, draft);
                    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                } else {
                    writeFolder(files, draft);
                    swapIn(draft);
                }
            } finally {
                delete(draft);
            }
        } catch (IOException e) {
            throw failure(e);
        } catch (UncheckedIOException e) {
            throw failure(new IOException(e.getMessage(), e));
        }
    }

    private boolean isZip() {
        return shown.toString().toLowerCase(Locale.ROOT).endsWith(ZIP);
    }

    private void requireReplaceable() throws IOException {
        if (!Files.exists(target)) {
            return;
        }
        Optional<String> foreign;
        if (isZip()) {
            foreign = isOwnZip() ? Optional.empty() : Optional.of("is not a zip that 'aiprof pack' wrote");
        } else {
            foreign = Files.isDirectory(target)
                    ? foreignFile(name -> true)
                            .map(file -> "holds " + EnglishWords.quote(file)
                                    + ", which 'aiprof pack' did not write as it is now")
                    : Optional.of("is not a folder");
        }
        if (foreign.isPresent()) {
            throw new UsageException(EnglishWords.quote(shown.toString()) + " exists, and " + foreign.get()
                    + ". It was left as it was: delete it, or pack to another place.");
        }
    }

    private boolean isOwnZip() throws IOException {
        if (!Files.isRegularFile(target)) {
            return false;
        }
        try (ZipFile zip = new ZipFile(target.toFile(), StandardCharsets.ISO_8859_1)) {
            return signatureOf(
                            zip.stream().map(entry -> line(entry.getCrc(), "")).toList())
                    .equals(zip.getComment());
        } catch (ZipException e) {
            return Files.size(target) == 0;
        }
    }

    private Optional<String> foreignFile(Predicate<String> counts) throws IOException {
        Set<String> written = Files.isRegularFile(target.resolve(MANIFEST))
                ? Set.copyOf(Files.readAllLines(target.resolve(MANIFEST)))
                : Set.of();
        try (Stream<Path> paths = Files.walk(target)) {
            for (Path file : paths.filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                    .sorted()
                    .toList()) {
                String path = target.relativize(file).toString().replace('\\', '/');
                boolean own = !written.isEmpty()
                        && Files.isRegularFile(file)
                        && (path.equals(MANIFEST) || written.contains(line(checksum(Files.readAllBytes(file)), path)));
                if (!own && counts.test(String.valueOf(file.getFileName()))) {
                    return Optional.of(path);
                }
            }
        }
        return Optional.empty();
    }

    private void writeZip(List<PackedFile> files, Path draft) throws IOException {
        List<String> lines = new ArrayList<>();
        try (ZipOutputStream zip = new ZipOutputStream(
                new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)))) {
            for (PackedFile file : files) {
                byte[] bytes = file.content().read();
                ZipEntry entry = new ZipEntry(name() + "/" + file.path());
                entry.setTimeLocal(ENTRY_TIME);
                zip.putNextEntry(entry);
                zip.write(bytes);
                lines.add(line(checksum(bytes), ""));
            }
            zip.setComment(signatureOf(lines));
        }
    }

    private static void writeFolder(List<PackedFile> files, Path draft) throws IOException {
        List<String> manifest = new ArrayList<>(List.of(SIGNATURE));
        for (PackedFile file : files) {
            byte[] bytes = file.content().read();
            Path path = draft.resolve(file.path());
            Files.createDirectories(path.getParent());
            Files.write(path, bytes, StandardOpenOption.CREATE_NEW);
            manifest.add(line(checksum(bytes), file.path()));
        }
        Files.write(draft.resolve(MANIFEST), manifest);
    }

    /** A folder cannot be renamed over another, so the old one is moved away first. */
    private void swapIn(Path draft) throws IOException {
        Path old = draft.resolveSibling(draft.getFileName() + ".old");
        boolean replacing = Files.exists(target);
        if (replacing) {
            Files.move(target, old, StandardCopyOption.ATOMIC_MOVE);
        }
        try {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (replacing) {
                Files.move(old, target, StandardCopyOption.ATOMIC_MOVE);
            }
            throw e;
        }
        delete(old);
    }

    private static void delete(Path tree) throws IOException {
        if (Files.exists(tree)) {
            try (Stream<Path> paths = Files.walk(tree)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    private static String signatureOf(List<String> lines) {
        return line(checksum(String.join("", lines).getBytes(StandardCharsets.UTF_8)), SIGNATURE);
    }

    private static String line(long checksum, String text) {
        return Long.toHexString(checksum) + " " + text;
    }

    private static long checksum(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        return checksum.getValue();
    }

    private UsageException failure(IOException cause) {
        return new UsageException(
                "Cannot write " + EnglishWords.quote(shown.toString()) + ": " + AtomicFile.reason(cause) + ".", cause);
    }
}
