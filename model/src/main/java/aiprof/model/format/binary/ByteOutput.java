package aiprof.model.format.binary;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A little-endian output buffer, writable at any offset. Gaps stay zero. */
final class ByteOutput {
    private byte[] bytes = new byte[0];
    private int length;

    int length() {
        return length;
    }

    ByteOutput extendTo(int end) {
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(end, 2 * bytes.length));
        }
        length = Math.max(length, end);
        return this;
    }

    ByteOutput number(int offset, int size, long value) {
        extendTo(offset + size);
        for (int i = 0; i < size; i++) {
            bytes[offset + i] = (byte) (value >>> (i * Byte.SIZE));
        }
        return this;
    }

    ByteOutput int32(int offset, int value) {
        return number(offset, Integer.BYTES, value);
    }

    ByteOutput float32(int offset, float value) {
        return int32(offset, Float.floatToRawIntBits(value));
    }

    ByteOutput text(int offset, String text) {
        return put(offset, text.getBytes(StandardCharsets.UTF_8));
    }

    ByteOutput tag(int offset, String tag) {
        return text(offset, new StringBuilder(tag).reverse().toString());
    }

    ByteOutput put(int offset, byte[] content) {
        extendTo(offset + content.length);
        System.arraycopy(content, 0, bytes, offset, content.length);
        return this;
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, length);
    }
}
