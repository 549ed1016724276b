package aiprof.model.format.patch;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Parses the command-line options of a {@code @COMMAND}. */
final class PatchCommandParser {
    private static final List<String> FORBIDDEN = List.of("-p ", "--patch-files ", "--aei-patch-files-list ");
    private static final Map<String, String> LONG_NAMES = Map.ofEntries(
            Map.entry("-a", "--add-values"),
            Map.entry("-u", "--update-elements"),
            Map.entry("-i", "--invert-elements"),
            Map.entry("-n", "--new-val"),
            Map.entry("-c", "--current-val"),
            Map.entry("-d", "--diff-old-new-val"),
            Map.entry("-x", "--xpath-expression"),
            Map.entry("-e", "--element-name"),
            Map.entry("-f", "--files"));
    private static final List<String> OPERATIONS = List.of(
            "--add-values",
            "--remove-values",
            "--replace-value",
            "--replace-all-values",
            "--update-elements",
            "--invert-elements");
    private static final List<String> SWITCHES = List.of("--no-backups", "--no-verbose");
    private static final List<String> WITH_VALUE = List.of(
            "--new-val",
            "--current-val",
            "--diff-old-new-val",
            "--positions",
            "--xpath-expression",
            "--element-name",
            "--parent-element-name",
            "--attribute-name",
            "--attribute-value",
            "--files");

    private final Map<String, String> given = new HashMap<>();

    private PatchCommandParser() {}

    static PatchCommandParser of(PatchDirectiveParameters parameters) throws PatchDirectiveException {
        String text = parameters
                .whole("Options")
                .orElseThrow(() -> PatchDirectiveException.syntax(
                        "@COMMAND has no Options.", parameters.helpFor(List.of("Options"))));
        for (String forbidden : FORBIDDEN) {
            if (text.contains(forbidden)) {
                throw PatchDirectiveException.syntax(
                        "Options must not contain " + EnglishWords.quote(forbidden) + " anywhere.",
                        "Remove it, or reword the value that holds it.");
            }
        }
        PatchCommandParser parser = new PatchCommandParser();
        Deque<String> words = words(text);
        while (!words.isEmpty()) {
            parser.take(words);
        }
        return parser;
    }

    Optional<String> files() {
        return get("--files");
    }

    PatchElementSelector selector() throws PatchDirectiveException {
        if (given.containsKey("--xpath-expression") == given.containsKey("--element-name")) {
            throw PatchDirectiveException.syntax(
                    "A command needs exactly one of -x and -e.", "Select with -x 'XPATH', or with -e 'TAG'.");
        }
        return PatchElementSelector.of(
                get("--xpath-expression"),
                get("--element-name"),
                get("--parent-element-name"),
                get("--attribute-name"),
                get("--attribute-value"));
    }

    PatchCommandOperation operation() throws PatchDirectiveException {
        String name = OPERATIONS.stream()
                .filter(given::containsKey)
                .findFirst()
                .orElseThrow(() -> PatchDirectiveException.syntax(
                        "This command has no operation.", "Add " + EnglishWords.list(OPERATIONS, "or") + "."));
        return switch (name) {
            case "--add-values" -> new PatchCommandOperation.AddValues(needed(name, "-n"));
            case "--remove-values" -> new PatchCommandOperation.RemoveValues(needed(name, "-c"));
            case "--replace-value" -> new PatchCommandOperation.ReplaceValue(needed(name, "-c"), needed(name, "-n"));
            case "--replace-all-values" ->
                PatchCommandOperation.ReplaceAll.of(
                        needed(name, "-n"), get("--positions").orElse(""));
            case "--update-elements" ->
                new PatchCommandOperation.Subtract(PatchCommandOperation.Subtract.numbers(needed(name, "-d")));
            default -> new PatchCommandOperation.Invert();
        };
    }

    private Optional<String> get(String name) {
        return Optional.ofNullable(given.get(name));
    }

    private String needed(String operation, String option) throws PatchDirectiveException {
        return get(LONG_NAMES.getOrDefault(option, option))
                .filter(value -> !value.isEmpty())
                .orElseThrow(() -> PatchDirectiveException.syntax(
                        operation + " needs " + option + ".", "Add " + option + " '...'."));
    }

    private void take(Deque<String> words) throws PatchDirectiveException {
        String word = words.remove();
        String[] joined = word.startsWith("-") ? word.split("=", 2) : new String[] {word};
        String name = LONG_NAMES.getOrDefault(joined[0], joined[0]);
        if (WITH_VALUE.contains(name)) {
            if (joined.length == 1 && words.isEmpty()) {
                throw PatchDirectiveException.syntax(word + " has no value.", "Put one after it, in single quotes.");
            }
            given.put(name, joined.length == 1 ? words.remove() : joined[1]);
        } else if (OPERATIONS.contains(name) || SWITCHES.contains(name)) {
            given.put(name, "");
        } else if (word.startsWith("-")) {
            List<String> known = Stream.of(OPERATIONS, SWITCHES, WITH_VALUE)
                    .flatMap(List::stream)
                    .toList();
            throw PatchDirectiveException.syntax(
                    EnglishWords.quote(word) + " is not an option of a command.",
                    SpellingSuggester.suggestOr(word, known, "Remove it."));
        } else {
            throw new PatchDirectiveException(
                    ReadProblemKind.PATCH_SYNTAX,
                    EnglishWords.quote(word) + " belongs to no option, so the command does not do what it says.",
                    "Put a value that has spaces in single quotes, and double each apostrophe inside it. It cannot begin with one.");
        }
    }

    /**
     * Splits the options as XmlTools does. Two single quotes in a row, read from the left, are an apostrophe. Others
     * group words only where they begin one, and every word is trimmed.
     */
    private static Deque<String> words(String options) throws PatchDirectiveException {
        String text = options.replace('\'', '"').replace("\"\"", "'") + " ";
        Deque<String> words = new ArrayDeque<>();
        int start = 0;
        while (start < text.length()) {
            char first = text.charAt(start);
            int end = first == ' ' ? start : text.indexOf(first == '"' ? '"' : ' ', start + 1);
            if (end < 0) {
                throw PatchDirectiveException.syntax(
                        "A single quote in Options is never closed.",
                        "Close it, and double each apostrophe inside a value.");
            }
            if (first != ' ') {
                words.add(text.substring(start, end).replace("\"", "").strip());
            }
            start = end + 1;
        }
        return words;
    }
}
