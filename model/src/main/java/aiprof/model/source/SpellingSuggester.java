package aiprof.model.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the name that an author probably meant. */
public final class SpellingSuggester {
    private static final int MOST_EDITS = 3;
    private static final int RIVAL_EDITS = 2;
    private static final int SHORTEST_WORD = 4;
    private static final Pattern WORD_BREAK = Pattern.compile("(?=[A-Z\\d_])");
    private static final Pattern SEPARATOR = Pattern.compile("(?<=\\p{Alnum})[ _-](?=\\p{Alnum})");

    private SpellingSuggester() {}

    /** The one candidate within a few typing mistakes of the text, ignoring case; the first of several equally near. */
    public static Optional<String> nearest(String typed, Collection<String> candidates) {
        return allNearest(typed, candidates).stream().findFirst();
    }

    /** The shortest candidate that holds the text, or else the nearest. It suits long names, which people shorten. */
    public static Optional<String> longerOrNearest(String typed, Collection<String> candidates) {
        String part = typed.toLowerCase(Locale.ROOT);
        return candidates.stream()
                .filter(name -> !part.isEmpty() && name.toLowerCase(Locale.ROOT).contains(part))
                .min(Comparator.comparingInt(String::length))
                .or(() -> nearest(typed, candidates));
    }

    /** The nearest candidate, unless another is as near. */
    public static Optional<String> onlyNearest(String typed, Collection<String> candidates) {
        List<String> nearest = allNearest(typed, candidates);
        return nearest.size() == 1 ? Optional.of(nearest.get(0)) : Optional.empty();
    }

    /** The one candidate of which the text can only be a slip, so that a fix may write it without asking. */
    public static Optional<String> plainlyMeant(String typed, Collection<String> candidates) {
        List<String> sameLetters = candidates.stream()
                .filter(name -> letters(name).equals(letters(typed)))
                .toList();
        if (!sameLetters.isEmpty()) {
            return sameLetters.size() == 1 ? Optional.of(sameLetters.get(0)) : Optional.empty();
        }
        LevenshteinDistance rivalry = new LevenshteinDistance(RIVAL_EDITS);
        List<String> near = candidates.stream()
                .filter(name -> rivalry.apply(letters(typed), letters(name)) >= 0)
                .toList();
        return near.size() == 1 && isSlip(typed, near.get(0)) ? Optional.of(near.get(0)) : Optional.empty();
    }

    /**
     * Whether one letter was dropped, added, changed or swapped with the next, inside a word of the name. Short words and
     * first letters do not count, since they tell Min from Max, No from On and Sight from Fight.
     */
    private static boolean isSlip(String typed, String name) {
        String text = letters(typed);
        String whole = letters(name);
        int start = 0;
        for (String word : WORD_BREAK.split(name, -1)) {
            String right = letters(word.replace("_", ""));
            int end = text.length() - (whole.length() - start - right.length());
            if (!right.isEmpty()
                    && end > start
                    && text.startsWith(whole.substring(0, start + 1))
                    && text.endsWith(whole.substring(start + right.length()))
                    && isOneSlip(text.substring(start, end), right)) {
                return true;
            }
            start += right.length();
        }
        return false;
    }

    private static boolean isOneSlip(String wrong, String right) {
        int at = Arrays.mismatch(wrong.toCharArray(), right.toCharArray());
        boolean swapped = at + 1 < right.length()
                && wrong.equals(
                        right.substring(0, at) + right.charAt(at + 1) + right.charAt(at) + right.substring(at + 2));
        return wrong.chars().allMatch(Character::isLetter)
                && (swapped
                        || (right.length() >= SHORTEST_WORD && new LevenshteinDistance(1).apply(wrong, right) == 1));
    }

    /** In lower case, and without what only separates words. */
    private static String letters(String name) {
        return SEPARATOR.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    public static boolean isNear(String typed, String name) {
        return !allNearest(typed, List.of(name)).isEmpty();
    }

    /** A sentence that offers the nearest candidate, or the other sentence if none is near. */
    public static String suggestOr(String typed, Collection<String> candidates, String otherwise) {
        return nearest(typed, candidates).map(SpellingSuggester::didYouMean).orElse(otherwise);
    }

    public static String didYouMean(String name) {
        return "Did you mean " + name + "?";
    }

    /** Every candidate that ties for nearest. More than one means that the author's intent is unclear. */
    public static List<String> allNearest(String typed, Collection<String> candidates) {
        String lowerCase = typed.toLowerCase(Locale.ROOT);
        int best = Math.min(MOST_EDITS, (typed.length() + 1) / 3);
        LevenshteinDistance measure = new LevenshteinDistance(best);
        List<String> nearest = new ArrayList<>();
        for (String candidate : candidates) {
            int edits = measure.apply(lowerCase, candidate.toLowerCase(Locale.ROOT));
            if (edits >= 0 && edits < best) {
                best = edits;
                nearest.clear();
            }
            if (edits == best) {
                nearest.add(candidate);
            }
        }
        return nearest;
    }
}
