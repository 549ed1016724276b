package aiprof.model.format.binary;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Little-endian bytes in memory. A read past the end is reported as a damaged file. */
final class ByteBlock {
    static final int TAG_BYTES = 4;

    private final byte[] bytes;
    private final int start;
    private final int length;
    private final String what;

    ByteBlock(byte[] bytes, int start, int length, String what) {
        this.bytes = bytes;
        this.start = start;
        this.length = length;
        this.what = what;
    }

    int length() {
        return length;
    }

    ByteBlock from(long offset) {
        return slice(offset, length - offset);
    }

    ByteBlock slice(long offset, long size) {
        return new ByteBlock(bytes, checked(offset, size), (int) size, what);
    }

    /** Splits a range into equal-sized rows. Checks the count against the bytes left before allocating. */
    List<ByteBlock> rows(long offset, long count, int stride) {
        ByteBlock all = slice(offset, count * stride);
        List<ByteBlock> rows = new ArrayList<>();
        for (long row = 0; row < count; row++) {
            rows.add(all.slice(row * stride, stride));
        }
        return rows;
    }

    long unsigned(int offset, int size) {
        int first = checked(offset, size);
        long value = 0;
        for (int i = size - 1; i >= 0; i--) {
            value = value << Byte.SIZE | Byte.toUnsignedInt(bytes[first + i]);
        }
        return value;
    }

    int uint8(int offset) {
        return (int) unsigned(offset, Byte.BYTES);
    }

    int uint16(int offset) {
        return (int) unsigned(offset, Short.BYTES);
    }

    int int16(int offset) {
        return (short) unsigned(offset, Short.BYTES);
    }

    int int32(int offset) {
        return (int) unsigned(offset, Integer.BYTES);
    }

    float float32(int offset) {
        return Float.intBitsToFloat(int32(offset));
    }

    /** Reads a string that ends at the first NUL or fills its fixed-size field. */
    String text(int offset, int room) {
        int first = checked(offset, room);
        int used = 0;
        while (used < room && bytes[first + used] != 0) {
            used++;
        }
        return new String(bytes, first, used, StandardCharsets.UTF_8);
    }

    /** Reads a four-character tag, which is stored reversed. */
    String tag(int offset) {
        return new StringBuilder(new String(bytes, checked(offset, TAG_BYTES), TAG_BYTES, StandardCharsets.ISO_8859_1))
                .reverse()
                .toString();
    }

    private int checked(long offset, long size) {
        if (offset < 0 || size < 0 || offset + size > length) {
            throw BinaryFormatException.damaged(what + " is cut short, or a count or an offset points outside it");
        }
        return start + (int) offset;
    }
}
