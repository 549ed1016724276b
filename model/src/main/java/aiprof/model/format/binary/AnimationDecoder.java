package aiprof.model.format.binary;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.MeasureUnit;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads an animation. Each list field's offset locates a pointer into the raw data. */
final class AnimationDecoder extends BinaryFieldDecoder {
    private static final int KEY_BYTES_AT = 344;
    private static final int BONE_COUNT_AT = 354;
    private static final int EULER_KEY_BYTES = 6;
    private static final int QUATERNION_KEY_BYTES = 16;
    private static final int LAST_BONE_OFFSET = 0xFFFF;
    private static final float STEPS_IN_HALF_TURN = 32_767.5f;
    private static final int THROW_AT = 28;
    private static final int EXTENT_COUNT_AT = 304;
    private static final int EXTENTS_AT = 308;
    private static final int FRAME_COUNT_AT = 356;
    private static final int POSITION_BYTES = 8;
    private static final float FULL_TURN = 360f;
    private static final float ANGLE_STEPS = 65_535f;

    /** With pi rounded as OniSplit rounds it, so that angles come out as in its export. */
    private static final float DEGREES_PER_RADIAN = 180 / 3.141593f;

    /** The first and the farthest hit, whose extents are kept a second time, as floats. */
    private static final List<Integer> HITS_AT = List.of(236, 268);

    private static final Map<String, Integer> HIT_FIELDS = Map.of("Length", 16, "MinY", 20, "MaxY", 24, "Angle", 28);

    /** The lowest and highest point of all extents. An export gives them to every extent that is this close. */
    private static final Map<String, Integer> LIMITS_AT = Map.of("MinY", 84, "MaxY", 88);

    private static final float CLOSE = 0.01f;

    private record Count(int at, int bytes) {}

    private static final Count FRAMES = new Count(FRAME_COUNT_AT, Short.BYTES);
    private static final Map<String, Count> COUNTS = Map.ofEntries(
            Map.entry("Heights", FRAMES),
            Map.entry("Velocities", FRAMES),
            Map.entry("Positions", FRAMES),
            Map.entry("Sounds", new Count(332, Integer.BYTES)),
            Map.entry("Attacks", new Count(378, 1)),
            Map.entry("SelfDamage", new Count(379, 1)),
            Map.entry("MotionBlur", new Count(380, 1)),
            Map.entry("Shortcuts", new Count(381, 1)),
            Map.entry("Footsteps", new Count(382, 1)),
            Map.entry("Particles", new Count(383, 1)));

    private final Field table = ProfileKind.TRAM.table();
    private final ByteBlock body;
    private final FileRegion raw;
    private final Map<Integer, ByteBlock> extentsByFrame = new HashMap<>();

    private AnimationDecoder(BinaryDecodingContext decoding, ByteBlock body, FileRegion raw) {
        super(decoding);
        this.body = body;
        this.raw = raw;
        int extentBytes = itemOf(Objects.requireNonNull(itemOf(field("Attacks")).child("Extents")))
                .bytes();
        for (ByteBlock extent : rows(EXTENTS_AT, body.int32(EXTENT_COUNT_AT), extentBytes, "Extents")) {
            extentsByFrame.putIfAbsent(extent.int16(0), extent);
        }
    }

    static SourceElement animation(BinaryDecodingContext decoding, ByteBlock body, FileRegion raw) {
        return new AnimationDecoder(decoding, body, raw).group(ProfileKind.TRAM.table(), body);
    }

    @Override
    @Nullable
    SourceElement decode(Field field, ByteBlock block) {
        Count count = COUNTS.get(field.tag());
        if (count != null && field.shape() != ElementContentKind.GROUP) {
            List<ByteBlock> rows = rows(field);
            return rows.isEmpty() && field.isOptional() ? null : list(field, rows);
        }
        return switch (field.tag()) {
            case "Import" -> null;
            case "FinalRotation" -> number(field, block.float32(field.offset()) * DEGREES_PER_RADIAN);
            case "Rotations" -> rotations(field);
            case "PositionOffset" -> first(field, rows(field("Positions"))).orElse(null);
            case "ThrowSource" ->
                first(field, rows(THROW_AT, 1, field.bytes(), field.tag()))
                        .orElseGet(() -> decoding.group(field.tag(), List.of()));
            case "Extents" -> extents(field, block);
            case "AttackRing" -> rows(field("Attacks")).isEmpty() ? null : super.decode(field, block);
            default -> super.decode(field, block);
        };
    }

    /** As in OniSplit's export, an attack has the first extent of each of its frames, whichever attack stored it. */
    private SourceElement extents(Field list, ByteBlock attack) {
        Field blow = Objects.requireNonNull(list.parent());
        int start = attack.int16(Objects.requireNonNull(blow.child("Start")).offset());
        int end = attack.int16(Objects.requireNonNull(blow.child("End")).offset());
        return decoding.group(
                list.tag(),
                IntStream.rangeClosed(start, end)
                        .mapToObj(extentsByFrame::get)
                        .filter(Objects::nonNull)
                        .map(extent -> extent(itemOf(list), extent))
                        .toList());
    }

    private SourceElement extent(Field item, ByteBlock extent) {
        Optional<ByteBlock> hit = HITS_AT.stream()
                .map(body::from)
                .filter(summary -> summary.int16(0) >= 0 && summary.int16(0) == extent.int16(0))
                .findFirst();
        List<SourceElement> values = new ArrayList<>();
        for (Field field : item.children()) {
            boolean angle = field.unit() == MeasureUnit.DEGREES;
            float value;
            if (hit.isPresent()) {
                float exact = hit.get().float32(Objects.requireNonNull(HIT_FIELDS.get(field.tag())));
                value = angle ? exact * DEGREES_PER_RADIAN : exact;
            } else {
                value = angle ? extent.uint16(field.offset()) * FULL_TURN / ANGLE_STEPS : hundredths(field, extent);
            }
            Integer limitAt = LIMITS_AT.get(field.tag());
            float limit = limitAt == null ? value : body.float32(limitAt);
            values.add(number(field, Math.abs(value - limit) < CLOSE ? limit : value));
        }
        return decoding.group(item.tag(), values);
    }

    private Optional<SourceElement> first(Field group, List<ByteBlock> rows) {
        return rows.stream().findFirst().map(row -> group(group, row));
    }

    private List<ByteBlock> rows(Field list) {
        Count count = Objects.requireNonNull(COUNTS.get(list.tag()));
        int stride =
                list.tag().equals("Positions") ? POSITION_BYTES : itemOf(list).bytes();
        return rows(list.offset(), body.unsigned(count.at(), count.bytes()), stride, list.tag());
    }

    /** Returns no rows if the pointer is 0, whatever the count. */
    private List<ByteBlock> rows(int pointerAt, long count, int stride, String tag) {
        int offset = body.int32(pointerAt);
        return offset == 0 || count == 0
                ? List.of()
                : raw.read(offset, count * stride, "the animation's " + tag).rows(0, count, stride);
    }

    private SourceElement number(Field field, float value) {
        return decoding.value(field.tag(), NumberText.exact(value));
    }

    private Field field(String tag) {
        return Objects.requireNonNull(table.child(tag), tag);
    }

    /** Each bone has an offset to its keys, and every key but the last is followed by its length. */
    private SourceElement rotations(Field series) {
        int offset = body.int32(series.offset());
        int keyBytes = body.uint16(KEY_BYTES_AT);
        int frames = body.uint16(FRAME_COUNT_AT);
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
                bones.add(bone(itemOf(series), data.from(pointer.uint16(0)), keyBytes, frames));
            }
        }
        return decoding.group(series.tag(), bones);
    }

    private SourceElement bone(Field bone, ByteBlock data, int keyBytes, int frames) {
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
            numbers[i] = euler
                    ? key.int16(i * Short.BYTES) * (FULL_TURN / 2) / STEPS_IN_HALF_TURN
                    : key.float32(i * Float.BYTES);
        }
        return numbers;
    }
}
