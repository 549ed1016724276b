package aiprof.model.binary;

import java.io.IOException;

/**
 * A region of a file, with offsets relative to its start.
 *
 * @param fileName what messages call the file
 */
record Region(Storage storage, long start, String fileName) {
    /** The maximum size of one read, about 100 times the largest table in a retail level. */
    static final int MOST_BYTES = 16 << 20;

    long size() {
        try {
            return storage.size() - start;
        } catch (IOException e) {
            throw BinaryFault.unreadable(fileName, e);
        }
    }

    Region from(long offset) {
        return new Region(storage, start + offset, fileName);
    }

    void requireInside(long offset, long length, String what) {
        if (start < 0 || offset < 0 || length < 0 || offset + length > size()) {
            throw BinaryFault.damaged(what + " does not lie inside " + fileName + ", which may have been cut short");
        }
    }

    /** Nothing is allocated until the range is known to lie inside the file. */
    Block read(long offset, long length, String what) {
        requireInside(offset, length, what);
        if (length > MOST_BYTES) {
            throw BinaryFault.damaged(what + " is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        byte[] bytes = new byte[(int) length];
        try {
            storage.read(start + offset, bytes);
        } catch (IOException e) {
            throw BinaryFault.unreadable(fileName, e);
        }
        return new Block(bytes, 0, bytes.length, what);
    }
}
