package aiprof.model.format.binary;

import aiprof.model.field.Field;
import aiprof.model.field.SourceElement;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads an animation's rotations. Each bone has an offset to its keys, and every key but the last is followed by its
 * length.
 */
final class RotationKeyDecoder {
    private static final int KEY_BYTES_AT = 344;
    private static final int BONE_COUNT_AT = 354;
    private static final int EULER_KEY_BYTES = 6;
    private static final int QUATERNION_KEY_BYTES = 16;
    private static final int LAST_BONE_OFFSET = 0xFFFF;
    private static final float DEGREES_PER_STEP = 180 / 32_767.5f;

    private RotationKeyDecoder() {}

    static SourceElement rotations(DecodingContext decoding, Field series, ByteBlock body, FileRegion raw) {
        int offset = body.int32(series.offset());
        int keyBytes = body.uint16(KEY_BYTES_AT);
        int frames = body.uint16(AnimationDecoder.FRAME_COUNT_AT);
        List<SourceElement> bones = new ArrayList<>();
        if (offset != 0) {
            if (keyBytes != EULER_KEY_BYTES && keyBytes != QUATERNION_KEY_BYTES) {
                throw BinaryFormatException.damaged("its rotation keys have " + EnglishWords.count(keyBytes, "byte"));
            }
            int count = body.uint16(BONE_COUNT_AT);
            long most = Math.min(
                    count * (Short.BYTES + frames * (keyBytes + 1L)), LAST_BONE_OFFSET + frames * (keyBytes + 1L));
            ByteBlock data = raw.read(offset, Math.min(most, raw.size() - offset), "the animation's " + series.tag());
            for (ByteBlock pointer : data.rows(0, count, Short.BYTES)) {
                bones.add(bone(decoding, FieldDecoder.itemOf(series), data.from(pointer.uint16(0)), keyBytes, frames));
            }
        }
        return decoding.group(series.tag(), bones);
    }

    private static SourceElement bone(DecodingContext decoding, Field bone, ByteBlock data, int keyBytes, int frames) {
        String tag = bone.children().get(keyBytes == EULER_KEY_BYTES ? 0 : 1).tag();
        List<SourceElement> keys = new ArrayList<>();
        int frame = 0;
        while (frame < frames) {
            int at = keys.size() * (keyBytes + 1);
            int length = frame == frames - 1 ? 1 : data.uint8(at + keyBytes);
            keys.add(decoding.value(tag, length + " " + NumberText.exact(numbers(data.slice(at, keyBytes)))));
            frame += length;
        }
        return decoding.group(bone.tag(), keys);
    }

    private static float[] numbers(ByteBlock key) {
        boolean euler = key.length() == EULER_KEY_BYTES;
        float[] numbers = new float[key.length() / (euler ? Short.BYTES : Float.BYTES)];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = euler ? key.int16(i * Short.BYTES) * DEGREES_PER_STEP : key.float32(i * Float.BYTES);
        }
        return numbers;
    }
}
