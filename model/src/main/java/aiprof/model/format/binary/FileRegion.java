package aiprof.model.format.binary;

import java.io.IOException;

/**
 * A region of a file, with offsets relative to its start.
 *
 * @param fileName what messages call the file
 */
record FileRegion(RandomAccessBytes storage, long start, String fileName) {
    /** The maximum size of one read, about 100 times the largest table in a retail level. */
    static final int MOST_BYTES = 16 << 20;

    long size() {
        try {
            return storage.size() - start;
        } catch (IOException e) {
            throw BinaryFormatException.unreadable(fileName, e);
        }
    }

    FileRegion from(long offset) {
        return new FileRegion(storage, start + offset, fileName);
    }

    void requireInside(long offset, long length, String what) {
        if (start < 0 || offset < 0 || length < 0 || offset + length > size()) {
            throw BinaryFormatException.damaged(
                    what + " does not lie inside " + fileName + ", which may have been cut short");
        }
    }

    /** Nothing is allocated until the range is known to lie inside the file. */
    ByteBlock read(long offset, long length, String what) {
        requireInside(offset, length, what);
        if (length > MOST_BYTES) {
            throw BinaryFormatException.damaged(what + " is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        byte[] bytes = new byte[(int) length];
        try {
            storage.read(start + offset, bytes);
        } catch (IOException e) {
            throw BinaryFormatException.unreadable(fileName, e);
        }
        return new ByteBlock(bytes, 0, bytes.length, what);
    }
}
