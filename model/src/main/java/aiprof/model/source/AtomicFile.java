package aiprof.model.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Writes files atomically, preserving owners, permissions and symbolic links. Failures throw {@link UsageException}.
 *
 * <p>The new bytes go to a lock file beside the target, which is then renamed over it. Only one process can create that
 * file, so two edits of the same text cannot both succeed.
 */
public final class AtomicFile {
    private static final int LOCK_TRIES = 300;
    private static final int LOCK_WAIT_MILLIS = 10;
    private static final int START_BYTES = 4096;

    private final Path location;
    private final byte[] bytes;
    private final Consumer<Path> checkTarget;

    private AtomicFile(Path location, byte[] bytes, Consumer<Path> checkTarget) {
        this.location = location;
        this.bytes = bytes;
        this.checkTarget = checkTarget;
    }

    /** Replaces a file's text, in its encoding, if its bytes are still exactly what was read. */
    public static void replace(Path location, SourceFile asRead, String newText) {
        write(List.of(new FileWrite(location, newText, asRead)));
    }

    /** Writes all of the files, or none if any is refused. A new file's folders are made. */
    public static void write(List<FileWrite> files) {
        List<AtomicFile> writes = files.stream().map(AtomicFile::of).toList();
        writes.forEach(file -> file.attempt(() -> Files.createDirectories(
                Objects.requireNonNull(file.location.toAbsolutePath().getParent()))));
        commit(writes);
    }

    private static AtomicFile of(FileWrite file) {
        Path location = file.location();
        SourceFile asRead = file.replaces();
        if (asRead == null) {
            return new AtomicFile(location, file.text().getBytes(StandardCharsets.UTF_8), target -> {
                if (Files.exists(location, LinkOption.NOFOLLOW_LINKS)) {
                    throw new FileChangedException(message(location, "it already exists"));
                }
            });
        }
        if (!asRead.charset().newEncoder().canEncode(file.text())) {
            throw refusal(location, "its encoding, " + asRead.charset() + ", lacks a character of the new text");
        }
        return new AtomicFile(location, asRead.encode(file.text()), target -> {
            if (!holds(target, asRead)) {
                throw new FileChangedException(
                        message(location, "it has changed since it was read, or holds bytes that are not valid text"));
            }
        });
    }

    /** Whether a file's bytes are exactly those of the text that was read from it. */
    public static boolean holds(Path location, SourceFile asRead) {
        try {
            return Arrays.equals(Files.readAllBytes(location), asRead.encode(asRead.text()));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Writes a file that aiprof generates. It replaces only an empty file, or another of the same kind. */
    public static void generate(Path location, String text, GeneratedKind kind) {
        commit(List.of(new AtomicFile(
                location, text.getBytes(StandardCharsets.UTF_8), target -> requireReplaceable(location, kind))));
    }

    /** Lets a command refuse its output before the work is done. */
    public static void requireReplaceable(Path location, GeneratedKind kind) {
        if (!Files.isRegularFile(location)) {
            return;
        }
        try (InputStream in = Files.newInputStream(location)) {
            byte[] start = in.readNBytes(START_BYTES);
            if (start.length > 0
                    && !kind.marker()
                            .matcher(new String(start, StandardCharsets.UTF_8))
                            .find()) {
                throw refusal(
                        location, "it exists, and is not " + kind.noun() + ". Choose another name, or delete it first");
            }
        } catch (IOException e) {
            throw new UsageException(message(location, reason(e)), e);
        }
    }

    private static void commit(List<AtomicFile> files) {
        List<Draft> drafts = new ArrayList<>();
        try {
            // Taking the locks in one order keeps two processes from waiting for each other.
            files.stream()
                    .sorted(Comparator.comparing(
                            file -> file.location.toAbsolutePath().normalize()))
                    .forEach(file -> file.attempt(() -> file.prepare(drafts)));
            while (!drafts.isEmpty()) {
                Draft draft = drafts.get(0);
                draft.file().attempt(draft::install);
                drafts.remove(0);
            }
        } finally {
            drafts.forEach(draft -> draft.file().attempt(() -> Files.deleteIfExists(draft.lock())));
        }
    }

    private interface Step {
        void run() throws IOException;
    }

    private void attempt(Step step) {
        try {
            step.run();
        } catch (IOException e) {
            throw new UsageException(message(location, reason(e)), e);
        }
    }

    private record Draft(AtomicFile file, Path lock, Path target) {
        void install() throws IOException {
            if (!Files.exists(target) || copyOwner(target, lock)) {
                Files.move(lock, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                // Only writing in place keeps the owner of another user's file. The lock holds a whole copy meanwhile.
                Files.write(target, file.bytes);
                Files.delete(lock);
            }
        }
    }

    private void prepare(List<Draft> drafts) throws IOException {
        boolean exists = Files.exists(location);
        Path target = exists ? location.toRealPath() : location.toAbsolutePath();
        if (exists && !(Files.isRegularFile(target) && isWritable(target))) {
            throw refusal(location, Files.isRegularFile(target) ? "it is read-only" : "it is not an ordinary file");
        }
        Path lock = target.resolveSibling("." + target.getFileName() + ".aiprof-lock");
        try (FileChannel channel = acquire(lock)) {
            drafts.add(new Draft(this, lock, target));
            checkTarget.accept(target);
            PosixFileAttributeView view = Files.getFileAttributeView(lock, PosixFileAttributeView.class);
            if (exists && view != null) {
                view.setPermissions(Files.getPosixFilePermissions(target));
            }
            ByteBuffer buffer = ByteBuffer.wrap(bytes);
            while (buffer.hasRemaining()) {
                channel.write(buffer);
            }
            channel.force(true);
        }
    }

    private FileChannel acquire(Path lock) throws IOException {
        for (int tries = 0; tries < LOCK_TRIES; tries++) {
            try {
                return FileChannel.open(lock, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            } catch (FileAlreadyExistsException held) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(LOCK_WAIT_MILLIS));
            }
        }
        throw refusal(location, "another aiprof is writing it. If none is running, delete '" + lock + "'");
    }

    /** Returns false where this user may not give a file away. */
    private static boolean copyOwner(Path original, Path copy) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(copy, PosixFileAttributeView.class);
        if (view == null) {
            return true;
        }
        PosixFileAttributes wanted = Files.readAttributes(original, PosixFileAttributes.class);
        PosixFileAttributes own = view.readAttributes();
        try {
            if (!own.group().equals(wanted.group())) {
                view.setGroup(wanted.group());
            }
            if (!own.owner().equals(wanted.owner())) {
                view.setOwner(wanted.owner());
            }
            return true;
        } catch (FileSystemException notPermitted) {
            return false;
        }
    }

    /** Why a read or a write failed, as a clause. */
    public static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (failure instanceof NoSuchFileException) {
            return "it, or its folder, does not exist";
        }
        return String.valueOf(failure instanceof FileSystemException known ? known.getReason() : failure.getMessage());
    }

    private static UsageException refusal(Path location, String reason) {
        return new UsageException(message(location, reason));
    }

    private static String message(Path location, String reason) {
        return "Cannot write '" + location + "': " + reason + ". It was left as it was.";
    }

    /**
     * A kind of file that aiprof generates.
     *
     * @param noun with its article
     * @param marker what the start of every such file holds
     */
    public record GeneratedKind(String noun, Pattern marker) {}

    /** Root may write any file, as in a container, but one that nobody is allowed to write was meant to stay. */
    private static boolean isWritable(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return Files.isWritable(file)
                && (view == null
                        || PosixFilePermissions.toString(view.readAttributes().permissions())
                                .contains("w"));
    }
}
