package aiprof.model.source;

import java.util.List;
import java.util.Locale;

/** English wording helpers for messages. */
public final class EnglishWords {
    private static final int LONGEST_QUOTE = 70;

    private EnglishWords() {}

    /** "1 file", "2 files". */
    public static String count(long number, String noun) {
        return number + " " + (number == 1 ? noun : plural(noun));
    }

    public static String plural(String noun) {
        return noun + (noun.endsWith("s") || noun.endsWith("ch") ? "es" : "s");
    }

    /** "a throw", "an attack". */
    public static String withArticle(String noun) {
        return ("AEIOaeio".indexOf(noun.charAt(0)) < 0 ? "a " : "an ") + noun;
    }

    /** "a, b and c", with the given conjunction. */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    /** As {@link #list}, but ending in "and 7 more" where there are too many to read. */
    public static String shortList(List<String> items, String conjunction, int most) {
        return items.size() <= most + 1
                ? list(items, conjunction)
                : String.join(", ", items.subList(0, most)) + " " + conjunction + " " + (items.size() - most) + " more";
    }

    /** A user's text in quotes, cut short where it is long. */
    public static String quote(String text) {
        boolean fits = text.codePointCount(0, text.length()) <= LONGEST_QUOTE;
        return "'" + (fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...") + "'";
    }

    /** A constant as users type and read it: {@code TOO_FAR} is {@code too-far}. */
    public static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
