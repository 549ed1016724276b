package aiprof.model.scalar;

import aiprof.model.field.Field;
import aiprof.model.field.ValueText;
import aiprof.model.field.Vocabulary;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Spelling;
import aiprof.model.source.Words;
import java.util.List;
import java.util.stream.IntStream;

/** Parses values in aiprof's own formats, which accept any unambiguous form, such as a decimal comma. */
public final class OwnScalars {
    private static final int MOST_LISTED = 40;

    private OwnScalars() {}

    public static Parsed parse(Field field, String text) {
        return switch (field.type()) {
            case STRING -> Parsed.of(text.strip());
            case ENUM -> name(field, text.strip());
            default -> number(field, text.strip());
        };
    }

    private static Parsed name(Field field, String text) {
        Vocabulary vocabulary = field.vocabulary();
        Enum<?> constant = vocabulary.namedIgnoringCase(text);
        if (constant != null) {
            return Parsed.of(Vocabulary.codeOf(constant));
        }
        String message = Scalars.is(field.tag(), text) + ", which is not one of its names.";
        List<String> nearest = Spelling.allNearest(text, vocabulary.names());
        if (nearest.size() == 1) {
            return new Parsed(
                    null,
                    new Parsed.Fault(ProblemKind.BAD_NAME, message, "Write " + nearest.get(0) + ".", nearest.get(0)));
        }
        return Parsed.unknown(
                ProblemKind.BAD_NAME,
                message,
                "Write one of " + Words.shortList(vocabulary.names(), "or", MOST_LISTED) + ".");
    }

    private static Parsed number(Field field, String text) {
        Parsed parsed = Scalars.parse(field, text);
        Object value = parsed.value();
        if (value == null) {
            return parsed;
        }
        boolean fits = value instanceof float[] numbers
                ? IntStream.range(0, numbers.length).allMatch(index -> fits(field, numbers[index]))
                : fits(field, ((Number) value).floatValue());
        if (fits) {
            return Parsed.of(value);
        }
        String range =
                " from " + ValueText.of((float) field.least()) + " to " + ValueText.of((float) field.most()) + ".";
        return Parsed.unknown(
                ProblemKind.BAD_NUMBER,
                Scalars.is(field.tag(), text) + ", which is out of range.",
                (value instanceof float[] ? "Write numbers" : "Write a number") + range);
    }

    private static boolean fits(Field field, float number) {
        return number >= (float) field.least() && number <= (float) field.most();
    }
}
