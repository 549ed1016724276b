package aiprof.model.format.binary;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** Random access to a file's bytes. The file is not accessed until the first read. */
public interface RandomAccessBytes {
    long size() throws IOException;

    /** Fills the array from a range that the caller has checked against the size. */
    void read(long at, byte[] into) throws IOException;

    /** Reads all of a file that has no random access, such as an entry of a zip. */
    interface Loader {
        byte[] load() throws IOException;
    }

    static RandomAccessBytes of(Path file) {
        return new RandomAccessBytes() {
            @Override
            public long size() throws IOException {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                if (!attributes.isRegularFile()) {
                    throw new IOException("it is not an ordinary file");
                }
                return attributes.size();
            }

            @Override
            public void read(long at, byte[] into) throws IOException {
                try (SeekableByteChannel channel = Files.newByteChannel(file)) {
                    if (Channels.newInputStream(channel.position(at)).readNBytes(into, 0, into.length) < into.length) {
                        throw new IOException("it shrank while it was being read");
                    }
                }
            }
        };
    }

    static RandomAccessBytes of(Loader loader) {
        return new RandomAccessBytes() {
            private byte @Nullable [] bytes;

            @Override
            public long size() throws IOException {
                return loaded().length;
            }

            @Override
            public void read(long at, byte[] into) throws IOException {
                System.arraycopy(loaded(), (int) at, into, 0, into.length);
            }

            private synchronized byte[] loaded() throws IOException {
                if (bytes == null) {
                    bytes = loader.load();
                }
                return bytes;
            }
        };
    }
}
