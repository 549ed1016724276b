package aiprof.model.format.scalar;

import aiprof.model.field.EnumVocabulary;
import aiprof.model.field.Field;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.util.List;
import java.util.stream.IntStream;

/** Parses values in aiprof's own formats, which accept any unambiguous form, such as a decimal comma. */
public final class LenientScalarParser {
    private static final int MOST_LISTED = 40;

    private LenientScalarParser() {}

    public static ScalarParseResult parse(Field field, String text) {
        return switch (field.type()) {
            case STRING -> ScalarParseResult.of(text.strip());
            case ENUM -> name(field, text.strip());
            default -> number(field, text.strip());
        };
    }

    private static ScalarParseResult name(Field field, String text) {
        EnumVocabulary vocabulary = field.vocabulary();
        Enum<?> constant = vocabulary.namedIgnoringCase(text);
        if (constant != null) {
            return ScalarParseResult.of(EnumVocabulary.codeOf(constant));
        }
        String message = ScalarParser.is(field.tag(), text) + ", which is not one of its names.";
        List<String> nearest = SpellingSuggester.allNearest(text, vocabulary.names());
        if (nearest.size() == 1) {
            return new ScalarParseResult(
                    null,
                    new ScalarParseResult.Fault(
                            ReadProblemKind.BAD_NAME, message, "Write " + nearest.get(0) + ".", nearest.get(0)));
        }
        return ScalarParseResult.unknown(
                ReadProblemKind.BAD_NAME,
                message,
                "Write one of " + EnglishWords.shortList(vocabulary.names(), "or", MOST_LISTED) + ".");
    }

    private static ScalarParseResult number(Field field, String text) {
        ScalarParseResult scalarParseResult = ScalarParser.parse(field, text);
        Object value = scalarParseResult.value();
        if (value == null) {
            return scalarParseResult;
        }
        boolean fits = value instanceof float[] numbers
                ? IntStream.range(0, numbers.length).allMatch(index -> fits(field, numbers[index]))
                : fits(field, ((Number) value).floatValue());
        if (fits) {
            return ScalarParseResult.of(value);
        }
        String range = " from " + NumberText.exact(field.least()) + " to " + NumberText.exact(field.most()) + ".";
        return ScalarParseResult.unknown(
                ReadProblemKind.BAD_NUMBER,
                ScalarParser.is(field.tag(), text) + ", which is out of range.",
                (value instanceof float[] ? "Write numbers" : "Write a number") + range);
    }

    private static boolean fits(Field field, float number) {
        return number >= (float) field.least() && number <= (float) field.most();
    }
}
