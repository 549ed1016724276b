package aiprof.model.format.scalar;

import aiprof.model.field.EnumVocabulary;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads enums and flag sets. */
final class EnumParser {
    private static final Pattern STRICT_SEPARATOR = Pattern.compile("[ ,]");
    private static final Pattern LENIENT_SEPARATOR = Pattern.compile("\\s+|,");
    private static final Pattern ANY_SEPARATOR = Pattern.compile("[\\s\u00A0,|;+]+");
    private static final int SHORTEST_GUESSABLE = 5;
    private static final int MOST_LISTED = 14;

    private final Field field;
    private final EnumVocabulary vocabulary;
    private final String text;

    private EnumParser(Field field, String text) {
        this.field = field;
        this.vocabulary = field.vocabulary();
        this.text = text;
    }

    static ScalarParseResult parse(Field field, String text) {
        Enum<?> single = field.vocabulary().named(text);
        return single != null
                ? ScalarParseResult.of(EnumVocabulary.codeOf(single))
                : new EnumParser(field, text).parse();
    }

    private ScalarParseResult parse() {
        if (text.isEmpty()) {
            return empty();
        }
        if (IntegerParser.isDigits(text, 0)) {
            return numbered(text);
        }
        String[] words = (field.isLenient() ? LENIENT_SEPARATOR : STRICT_SEPARATOR).split(text, -1);
        long bits = 0;
        for (String word : words) {
            Enum<?> constant = field.isLenient() ? vocabulary.namedIgnoringCase(word) : vocabulary.named(word);
            if (constant == null) {
                return rejected();
            }
            bits |= EnumVocabulary.codeOf(constant);
        }
        if (isFlags() || words.length == 1) {
            return ScalarParseResult.of(bits);
        }
        return ScalarParseResult.unknown(
                ReadProblemKind.BAD_NAME,
                ScalarParser.is(field.tag(), text) + ", but takes only one name. OniSplit silently merges them into "
                        + field.format(bits) + ".",
                meant(String.join("", words))
                        .map(name -> "Write " + name + ", or one of the names alone.")
                        .orElse("Keep one of them."));
    }

    private ScalarParseResult empty() {
        if (!isFlags()) {
            return ScalarParseResult.unknown(
                    ReadProblemKind.BAD_NAME, field.tag() + " is empty." + ReadProblem.REJECTED, choices());
        }
        return vocabulary.named("None") != null
                ? ScalarParseResult.of(0L)
                : ScalarParseResult.corrected(
                        0L,
                        ReadProblemKind.BAD_NAME,
                        "An animation's Flags cannot be empty." + ReadProblem.REJECTED,
                        "0");
    }

    private ScalarParseResult numbered(String digits) {
        ScalarParseResult number =
                IntegerParser.parse(field.tag(), field.bytes() == 2 ? ScalarType.UINT16 : ScalarType.UINT32, digits);
        if (!isFlags() && number.value() instanceof Long code && vocabulary.coded(code) == null) {
            return ScalarParseResult.byLuck(
                    code,
                    ScalarParser.is(field.tag(), text)
                            + ", a number that has no name. OniSplit stores it, but the game knows no such value.",
                    choices());
        }
        return number;
    }

    private ScalarParseResult rejected() {
        List<String> words = ANY_SEPARATOR
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .toList();
        List<String> names = new ArrayList<>();
        long bits = 0;
        List<String> misspelt = new ArrayList<>();
        for (String word : isFlags() ? words : List.of(String.join("", words))) {
            Optional<String> name = meant(word);
            if (name.isEmpty()) {
                return ScalarParseResult.unknown(
                        ReadProblemKind.BAD_NAME,
                        notAName(isFlags() ? word : text) + ReadProblem.REJECTED,
                        suggestions(word));
            }
            if (!isFlags() || !name.get().equals(word)) {
                misspelt.add(notAName(isFlags() ? word : text));
            }
            names.add(name.get());
            bits |= EnumVocabulary.codeOf(Objects.requireNonNull(vocabulary.named(name.get())));
        }
        String fault = misspelt.isEmpty()
                ? "The names in " + field.tag() + " must have exactly one space between them"
                        + (text.contains("\u00A0") ? ", and a no-break space is none." : ".")
                : String.join(" ", misspelt);
        return ScalarParseResult.corrected(
                bits,
                ReadProblemKind.BAD_NAME,
                fault + ReadProblem.REJECTED,
                names.isEmpty() ? "0" : String.join(" ", names));
    }

    private String notAName(String word) {
        String cause = vocabulary.namedIgnoringCase(word) != null ? ": letter case counts." : ".";
        String subject = field.isAttribute()
                ? "a " + Objects.requireNonNull(field.parent()).tag() + " move"
                : field.tag();
        return EnglishWords.quote(word) + " is not a " + (isFlags() ? "flag" : "name") + " that OniSplit knows for "
                + subject.replaceFirst("^a (?=[AE])", "an ") + cause;
    }

    /** The intended name. Short names and names that differ by a digit are too similar to guess between. */
    private Optional<String> meant(String word) {
        Enum<?> constant = vocabulary.namedIgnoringCase(ScalarParser.fromWiki(word));
        constant = constant != null ? constant : vocabulary.namedIgnoringCase(word);
        if (constant != null) {
            return Optional.of(constant.name());
        }
        List<String> nearest = SpellingSuggester.allNearest(word, vocabulary.names());
        boolean plain = nearest.size() == 1
                && word.length() >= SHORTEST_GUESSABLE
                && word.chars().noneMatch(Character::isDigit);
        return plain ? Optional.of(nearest.get(0)) : Optional.empty();
    }

    private String suggestions(String word) {
        Field move = field.isAttribute() ? field.parent() : null;
        for (Field other : move == null
                ? List.<Field>of()
                : Objects.requireNonNull(move.parent()).children()) {
            if (other.children().get(0).vocabulary().namedIgnoringCase(word) != null) {
                return "It belongs to another category. Write <" + other.tag() + " Type=\"" + word + "\" />.";
            }
        }
        List<String> nearest = SpellingSuggester.allNearest(word, vocabulary.names());
        return nearest.isEmpty()
                ? choices()
                : SpellingSuggester.didYouMean(EnglishWords.shortList(nearest, "or", MOST_LISTED));
    }

    private String choices() {
        return (isFlags() ? "Write any of " : "Write one of ")
                + EnglishWords.shortList(vocabulary.names(), "or", MOST_LISTED) + ".";
    }

    private boolean isFlags() {
        return field.type() == ScalarType.FLAGS;
    }
}
