package aiprof.model.binary;

import aiprof.model.field.Coded;
import aiprof.model.field.Vocabulary;
import aiprof.model.game.ParticleFlag1;
import aiprof.model.game.ParticleFlag2;
import aiprof.model.source.Tables;
import aiprof.model.tree.Element;
import java.util.ArrayList;
import java.util.List;

/**
 * Decodes the particle sections that the AI never uses, so patches can select them. {@code particle-sections.tsv} has
 * the layout.
 */
final class ParticleSections {
    private static final List<String[]> ROWS = Tables.rows(ParticleSections.class, "particle-sections.tsv");
    private static final int FIRST_FLAGS_AT = 12;
    private static final int SECOND_FLAGS_AT = 16;
    private static final int LONGEST_TEXT = 32;
    private static final List<Coded> SHAPES =
            List.of(ParticleFlag1.Geometry, ParticleFlag2.Vector, ParticleFlag2.Decal);

    private ParticleSections() {}

    static List<Element> elements(Decoding decoding, String section, Block data) {
        List<Element> elements = new ArrayList<>();
        for (String[] row : ROWS) {
            if (row[0].equals(section)) {
                elements.add(
                        element(decoding, row[1], row[2], data, Integer.parseInt(row[3]), List.of(row[4].split(" "))));
            }
        }
        return elements;
    }

    /** The value of the named particle flag, as "true" or "false". */
    static String flag(String name, Block data) {
        Enum<?> first = Vocabulary.of(ParticleFlag1.class).named(name);
        return Boolean.toString(bits(first instanceof Coded flag ? flag : ParticleFlag2.valueOf(name), data) != 0);
    }

    private static Element element(Decoding decoding, String tag, String form, Block data, int at, List<String> names) {
        return switch (form) {
            case "value" -> ParticleValues.element(decoding, tag, List.of(), data.from(at));
            case "switch" -> decoding.value(tag, flag(tag, data));
            case "text" -> decoding.value(tag, data.text(at, LONGEST_TEXT));
            case "count" -> decoding.value(tag, Integer.toString(data.uint16(at)));
            case "choice" -> decoding.value(tag, named(data.unsigned(at, Integer.BYTES), names));
            case "display" -> decoding.value(tag, displayType(data, names));
            default -> throw new IllegalArgumentException(form);
        };
    }

    private static String displayType(Block data, List<String> sprites) {
        return SHAPES.stream()
                .filter(shape -> bits(shape, data) != 0)
                .map(Coded::toString)
                .findFirst()
                .orElseGet(() ->
                        named(bits(ParticleFlag1.SpriteModeMask, data) / ParticleFlag1.SpriteMode0.code(), sprites));
    }

    private static String named(long code, List<String> names) {
        return code < names.size() ? names.get((int) code) : Long.toString(code);
    }

    private static long bits(Coded flag, Block data) {
        return data.unsigned(flag instanceof ParticleFlag1 ? FIRST_FLAGS_AT : SECOND_FLAGS_AT, Integer.BYTES)
                & flag.code();
    }
}
