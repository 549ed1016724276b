package aiprof.model.format.scalar;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.EnumVocabulary;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads values that are names: enums, flag sets, yes or no, and true or false. */
final class EnumParser {
    private static final Set<String> ON = Set.of("yes", "true", "1", "on");
    private static final Set<String> OFF = Set.of("no", "false", "0", "off");
    private static final Pattern STRICT_SEPARATOR = Pattern.compile("[ ,]");
    private static final Pattern LENIENT_SEPARATOR = Pattern.compile("\\s+|,");
    private static final Pattern COMMA = Pattern.compile("\\s*,\\s*");
    private static final Pattern ANY_SEPARATOR = Pattern.compile("[\\s\u00A0,|;+]+");
    private static final Pattern NEGATION = Pattern.compile("^[-!~]?(?:un|no[nt]?|(?:dis|en)able)?");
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
        if (field.isAiprofFormat()) {
            return inAnyCase();
        }
        if (text.isEmpty()) {
            return empty();
        }
        String digits = NumberParser.withoutIdleSign(text);
        if (NumberParser.isDigits(digits, 0)) {
            return numbered(digits);
        }
        if (text.startsWith("-") && NumberParser.isDigits(text, 1)) {
            return outOfRange();
        }
        String[] words = separator().split(text, -1);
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
                ScalarParser.is(field.tag(), text) + ", but takes only one name.",
                "OniSplit silently merges them into " + field.format(bits) + ".",
                meant(String.join("", words))
                        .map(name -> "Write " + name + ", or one of the names alone.")
                        .orElse("Keep one of them."));
    }

    private Pattern separator() {
        Field parent = field.parent();
        boolean ofParticle = parent != null && parent.childMatching() == ChildMatching.BY_NAME;
        return field.isLenient() ? LENIENT_SEPARATOR : ofParticle ? COMMA : STRICT_SEPARATOR;
    }

    private ScalarParseResult inAnyCase() {
        Enum<?> constant = vocabulary.namedIgnoringCase(text);
        if (constant != null) {
            return ScalarParseResult.of(EnumVocabulary.codeOf(constant));
        }
        String message = ScalarParser.is(field.tag(), text) + ", which is not one of its names.";
        String near = SpellingSuggester.onlyNearest(text, vocabulary.names()).orElse(null);
        String help = "Write " + (near != null ? near : "one of " + EnglishWords.list(vocabulary.names(), "or")) + ".";
        return new ScalarParseResult(
                null,
                new ScalarParseResult.Fault(
                        ReadProblemKind.BAD_NAME,
                        message,
                        "",
                        help,
                        SpellingSuggester.plainlyMeant(text, vocabulary.names()).orElse(null)));
    }

    private ScalarParseResult empty() {
        if (!isFlags()) {
            return ScalarParseResult.unknown(
                    ReadProblemKind.BAD_NAME, field.tag() + " is empty.", ReadProblem.REJECTED, choices());
        }
        return vocabulary.named("None") != null
                ? ScalarParseResult.of(0L)
                : ScalarParseResult.corrected(
                        0L,
                        ReadProblemKind.BAD_NAME,
                        "An animation's Flags cannot be empty.",
                        ReadProblem.REJECTED,
                        "0");
    }

    private ScalarParseResult numbered(String digits) {
        ScalarParseResult number = NumberParser.parseWhole(
                field.tag(),
                switch (field.bytes()) {
                    case 1 -> ScalarType.UINT8;
                    case 2 -> ScalarType.UINT16;
                    default -> isFlags() ? ScalarType.UINT32 : ScalarType.INT32;
                },
                digits);
        if (number.value() == null) {
            return outOfRange();
        }
        if (isOfCodedItem()) {
            // The game knows numbers here that OniSplit has no name for, so a rule judges them.
            return number;
        }
        if (!isFlags() && number.value() instanceof Long code && vocabulary.coded(code) == null) {
            // OniSplit looks a maneuver's parameters up by its number.
            if (field.isAttribute()
                    && Objects.requireNonNull(field.parent()).tag().equals("Maneuver")) {
                return ScalarParseResult.unknown(
                        ReadProblemKind.BAD_NAME,
                        ScalarParser.is(field.tag(), text) + ", a number that has no name.",
                        ReadProblem.REJECTED,
                        choices());
            }
            return ScalarParseResult.byLuck(
                    code,
                    ScalarParser.is(field.tag(), text) + ", a number that has no name.",
                    "OniSplit stores it, but the game knows no such value.",
                    choices());
        }
        return number;
    }

    private ScalarParseResult outOfRange() {
        return ScalarParseResult.unknown(
                ReadProblemKind.BAD_NAME,
                ScalarParser.is(field.tag(), text) + ", a number that has no name.",
                "OniSplit fails, or stores a value that the game does not know.",
                choices());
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
            // Several names are not the one that they spell together: P+K may be two moves.
            boolean several = !isFlags()
                    && words.size() > 1
                    && words.stream().allMatch(part -> vocabulary.namedIgnoringCase(part) != null);
            Optional<String> name = several ? Optional.empty() : meant(word);
            if (name.isEmpty()) {
                return ScalarParseResult.unknown(
                        ReadProblemKind.BAD_NAME,
                        notAName(isFlags() ? word : text),
                        ReadProblem.REJECTED,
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
                fault,
                ReadProblem.REJECTED,
                names.isEmpty() ? "0" : String.join(" ", names));
    }

    private String notAName(String word) {
        String cause = vocabulary.namedIgnoringCase(word) != null ? ": letter case counts." : ".";
        String subject = field.isAttribute() && !isOfCodedItem()
                ? EnglishWords.withArticle(
                        Objects.requireNonNull(field.parent()).tag() + " move")
                : field.tag();
        return EnglishWords.quote(word) + " is not a " + (isFlags() ? "flag" : "name") + " that OniSplit knows for "
                + subject + cause;
    }

    /** The name that was plainly meant. */
    private Optional<String> meant(String word) {
        Enum<?> constant = vocabulary.namedIgnoringCase(ScalarParser.fromWiki(word));
        constant = constant != null ? constant : vocabulary.namedIgnoringCase(word);
        if (constant != null) {
            return Optional.of(constant.name());
        }
        return SpellingSuggester.plainlyMeant(word, vocabulary.names());
    }

    private String suggestions(String word) {
        Field move = field.isAttribute() && !isOfCodedItem() ? field.parent() : null;
        for (Field other : move == null
                ? List.<Field>of()
                : Objects.requireNonNull(move.parent()).children()) {
            if (other.children().get(0).vocabulary().namedIgnoringCase(word) != null) {
                return "It belongs to another category. Write <" + other.tag() + " Type=\"" + word + "\" />.";
            }
        }
        for (String name : isFlags() ? vocabulary.names() : List.<String>of()) {
            if (stem(name).equals(stem(word)) && isNegated(name) != isNegated(word)) {
                return "The flag " + name + " means the opposite. Delete the word, and leave that flag out.";
            }
        }
        List<String> nearest = SpellingSuggester.allNearest(word, vocabulary.names());
        return nearest.isEmpty()
                ? choices()
                : SpellingSuggester.didYouMean(EnglishWords.shortList(nearest, "or", MOST_LISTED));
    }

    private static String stem(String word) {
        return NEGATION.matcher(word.toLowerCase(Locale.ROOT)).replaceFirst("");
    }

    /** Whether a word negates its stem. A sign in front turns it round once more. */
    private static boolean isNegated(String word) {
        String lowerCase = word.toLowerCase(Locale.ROOT);
        return word.matches("[-!~].*") != lowerCase.matches("[-!~]?(un|no|disable).*");
    }

    private String choices() {
        return (isFlags() ? "Write any of " : "Write one of ")
                + EnglishWords.shortList(vocabulary.names(), "or", MOST_LISTED) + ".";
    }

    private boolean isOfCodedItem() {
        Field owner = field.parent();
        return owner != null && owner.code() >= 0;
    }

    private boolean isFlags() {
        return field.type() == ScalarType.FLAGS;
    }

    static ScalarParseResult parseBoolean(Field field, String text) {
        String on = field.format(1L);
        String off = field.format(0L);
        String lowerCase = text.strip().toLowerCase(Locale.ROOT);
        boolean anythingIsOff = field.type() == ScalarType.YES_NO;
        if (text.equals(on) || text.equals(off) || (anythingIsOff && OFF.contains(lowerCase))) {
            return ScalarParseResult.of(text.equals(on) ? 1L : 0L);
        }
        String message = ScalarParser.is(field.tag(), text) + ", but must be " + on + " or " + off + ".";
        String consequence = anythingIsOff ? "OniSplit silently stores no." : ReadProblem.REJECTED;
        if (ON.contains(lowerCase) || OFF.contains(lowerCase)) {
            return ScalarParseResult.corrected(
                    ON.contains(lowerCase) ? 1L : 0L,
                    ReadProblemKind.BAD_NAME,
                    message,
                    consequence,
                    ON.contains(lowerCase) ? on : off);
        }
        return ScalarParseResult.unknown(
                ReadProblemKind.BAD_NAME, message, consequence, "Write " + on + " or " + off + ".");
    }
}
