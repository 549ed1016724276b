package aiprof.model.format.binary;

import aiprof.model.field.CodedEnum;
import aiprof.model.field.EnumVocabulary;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.game.ParticleFlag1;
import aiprof.model.profile.game.ParticleFlag2;
import aiprof.model.source.TsvResources;
import java.util.ArrayList;
import java.util.List;

/**
 * Decodes the particle sections that the AI never uses, so patches can select them. {@code particle-sections.tsv} has
 * the layout.
 */
final class ParticleAppearanceDecoder {
    private static final List<String[]> ROWS =
            TsvResources.rows(ParticleAppearanceDecoder.class, "particle-sections.tsv");
    private static final int FIRST_FLAGS_AT = 12;
    private static final int SECOND_FLAGS_AT = 16;
    private static final int LONGEST_TEXT = 32;
    private static final List<CodedEnum> SHAPES =
            List.of(ParticleFlag1.Geometry, ParticleFlag2.Vector, ParticleFlag2.Decal);

    private ParticleAppearanceDecoder() {}

    static List<SourceElement> elements(DecodingContext decoding, String section, ByteBlock data) {
        List<SourceElement> elements = new ArrayList<>();
        for (String[] row : ROWS) {
            if (row[0].equals(section)) {
                elements.add(
                        element(decoding, row[1], row[2], data, Integer.parseInt(row[3]), List.of(row[4].split(" "))));
            }
        }
        return elements;
    }

    /** The value of the named particle flag, as "true" or "false". */
    static String flag(String name, ByteBlock data) {
        Enum<?> first = EnumVocabulary.of(ParticleFlag1.class).named(name);
        return Boolean.toString(bits(first instanceof CodedEnum flag ? flag : ParticleFlag2.valueOf(name), data) != 0);
    }

    private static SourceElement element(
            DecodingContext decoding, String tag, String form, ByteBlock data, int at, List<String> names) {
        return switch (form) {
            case "value" -> ParticleValueDecoder.element(decoding, tag, List.of(), data.from(at));
            case "switch" -> decoding.value(tag, flag(tag, data));
            case "text" -> decoding.value(tag, data.text(at, LONGEST_TEXT));
            case "count" -> decoding.value(tag, Integer.toString(data.uint16(at)));
            case "choice" -> decoding.value(tag, named(data.unsigned(at, Integer.BYTES), names));
            case "display" -> decoding.value(tag, displayType(data, names));
            default -> throw new IllegalArgumentException(form);
        };
    }

    private static String displayType(ByteBlock data, List<String> sprites) {
        return SHAPES.stream()
                .filter(shape -> bits(shape, data) != 0)
                .map(CodedEnum::toString)
                .findFirst()
                .orElseGet(() ->
                        named(bits(ParticleFlag1.SpriteModeMask, data) / ParticleFlag1.SpriteMode0.code(), sprites));
    }

    private static String named(long code, List<String> names) {
        return code < names.size() ? names.get((int) code) : Long.toString(code);
    }

    private static long bits(CodedEnum flag, ByteBlock data) {
        return data.unsigned(flag instanceof ParticleFlag1 ? FIRST_FLAGS_AT : SECOND_FLAGS_AT, Integer.BYTES)
                & flag.code();
    }
}
