package aiprof.model.source;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes files atomically, preserving permissions and symbolic links. Failures throw {@link UsageException}. */
public final class AtomicFile {
    private AtomicFile() {}

    /**
     * Replaces a file's text, in its original encoding. Writes only if its bytes are exactly what was read, so later
     * saves and undecodable bytes are never lost.
     */
    public static void replace(Path location, SourceFile asRead, String newText) {
        if (!asRead.charset().newEncoder().canEncode(newText)) {
            throw refusal(location, "its encoding, " + asRead.charset() + ", lacks a character of the new text");
        }
        write(location, asRead.encode(newText), asRead);
    }

    /** Whether a file's bytes are exactly those of the text that was read from it. */
    public static boolean holds(Path location, SourceFile asRead) {
        try {
            return Arrays.equals(Files.readAllBytes(location), asRead.encode(asRead.text()));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Creates a file, or replaces whatever it holds. */
    public static void write(Path location, byte[] bytes) {
        write(location, bytes, null);
    }

    private static void write(Path location, byte[] bytes, @Nullable SourceFile expected) {
        try {
            boolean exists = Files.exists(location);
            Path target = exists ? location.toRealPath() : location.toAbsolutePath();
            if (exists && !(Files.isRegularFile(target) && Files.isWritable(target))) {
                throw refusal(location, Files.isRegularFile(target) ? "it is read-only" : "it is not an ordinary file");
            }
            Path draft = target.resolveSibling(".aiprof-" + UUID.randomUUID() + ".tmp");
            try {
                fill(draft, bytes, exists ? target : null);
                if (expected != null && !holds(target, expected)) {
                    throw refusal(location, "it has changed since it was read, or holds bytes that are not valid text");
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new UsageException(message(location, reason(e)), e);
        }
    }

    private static void fill(Path draft, byte[] bytes, @Nullable Path original) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
            if (original != null && view != null) {
                view.setPermissions(Files.readAttributes(original, PosixFileAttributes.class)
                        .permissions());
            }
            ByteBuffer buffer = ByteBuffer.wrap(bytes);
            while (buffer.hasRemaining()) {
                channel.write(buffer);
            }
            channel.force(true);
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
}
