package aiprof.model.format.patch;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblemKind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A command's operation on the text of the selected elements. Each word of the text is one value. */
sealed interface PatchCommandOperation {
    /** The new text of one match, given the old texts of all. */
    String apply(List<String> texts, int match) throws PatchDirectiveException;

    /** The text written regardless of the field's old value; empty if it depends on that value. */
    default Optional<String> written() {
        return Optional.empty();
    }

    default boolean setsWholeText() {
        return this instanceof ReplaceAll all && all.positions().isEmpty();
    }

    private static List<String> values(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
    }

    record AddValues(String added) implements PatchCommandOperation {
        @Override
        public String apply(List<String> texts, int match) throws PatchDirectiveException {
            List<String> result = new ArrayList<>(values(texts.get(match)));
            Set<String> present = new HashSet<>(result);
            if (result.isEmpty() && values(added).size() > 1) {
                throw new PatchDirectiveException(
                        ReadProblemKind.PATCH_FAILS,
                        "This command adds several values to an empty element.",
                        "XmlTools silently keeps only the last.",
                        "Add one value with each command, or use --replace-all-values.");
            }
            values(added).stream().filter(value -> !present.contains(value)).forEach(result::add);
            return String.join(" ", result);
        }

        @Override
        public Optional<String> written() {
            return Optional.of(added);
        }
    }

    record RemoveValues(String removed) implements PatchCommandOperation {
        @Override
        public String apply(List<String> texts, int match) {
            List<String> result = new ArrayList<>(values(texts.get(match)));
            result.removeAll(new HashSet<>(values(removed)));
            return String.join(" ", result);
        }
    }

    record ReplaceValue(String current, String replacement) implements PatchCommandOperation {
        @Override
        public String apply(List<String> texts, int match) throws PatchDirectiveException {
            List<String> old = values(texts.get(match));
            PatchBudget.checkSize((long) Collections.frequency(old, current) * replacement.length());
            return old.stream()
                    .map(value -> value.equals(current) ? replacement : value)
                    .collect(Collectors.joining(" "));
        }

        @Override
        public Optional<String> written() {
            return Optional.of(replacement);
        }
    }

    /** Sets the whole text, or only the values at some 0-based positions. */
    record ReplaceAll(String replacement, List<Integer> positions) implements PatchCommandOperation {
        static ReplaceAll of(String replacement, String positions) throws PatchDirectiveException {
            if (!values(positions).stream().allMatch(position -> position.matches("\\d{1,9}"))) {
                throw PatchDirectiveException.syntax(
                        EnglishWords.quote(positions) + " is not a list of positions.",
                        "Write whole numbers from 0, such as --positions '0 2'.");
            }
            return new ReplaceAll(
                    replacement,
                    values(positions).stream().map(Integer::valueOf).toList());
        }

        @Override
        public String apply(List<String> texts, int match) throws PatchDirectiveException {
            if (positions.isEmpty()) {
                return replacement;
            }
            PatchBudget.checkSize((long) positions.size() * replacement.length());
            List<String> result = new ArrayList<>(values(texts.get(match)));
            for (int position : positions) {
                if (position >= result.size()) {
                    throw PatchDirectiveException.fatal(
                            "Position " + position + " is past the " + EnglishWords.count(result.size(), "value")
                                    + " of the selected element.",
                            "Positions count from 0.");
                }
                result.set(position, replacement);
            }
            return String.join(" ", result);
        }

        @Override
        public Optional<String> written() {
            return Optional.of(replacement);
        }
    }

    record Subtract(List<Double> difference) implements PatchCommandOperation {
        private static final MathContext DIGITS = new MathContext(9);
        private static final Pattern NUMBER = Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d{1,2})?");
        private static final int LONGEST_NUMBER = 100;

        static List<Double> numbers(String text) throws PatchDirectiveException {
            if (!values(text).stream()
                    .allMatch(value -> value.length() <= LONGEST_NUMBER
                            && NUMBER.matcher(value).matches())) {
                throw PatchDirectiveException.fatal(
                        "--update-elements works on numbers, but is given " + EnglishWords.quote(text) + ".",
                        "Write numbers with a decimal point and single spaces, and select only elements that hold numbers.");
            }
            return values(text).stream().map(Double::valueOf).toList();
        }

        @Override
        public String apply(List<String> texts, int match) throws PatchDirectiveException {
            List<Double> old = numbers(texts.get(match));
            if (old.size() != difference.size()) {
                throw PatchDirectiveException.fatal(
                        "-d has " + EnglishWords.count(difference.size(), "number") + ", but the selected element has "
                                + old.size() + ".",
                        "Give one number for each.");
            }
            return IntStream.range(0, old.size())
                    .mapToObj(i -> new BigDecimal(old.get(i) - difference.get(i), DIGITS)
                            .stripTrailingZeros()
                            .toPlainString())
                    .collect(Collectors.joining(" "));
        }
    }

    record Invert() implements PatchCommandOperation {
        @Override
        public String apply(List<String> texts, int match) {
            return texts.get(texts.size() - 1 - match);
        }
    }
}
