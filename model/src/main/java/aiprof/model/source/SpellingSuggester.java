package aiprof.model.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the name that an author probably meant. */
public final class SpellingSuggester {
    private static final int MOST_EDITS = 3;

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
