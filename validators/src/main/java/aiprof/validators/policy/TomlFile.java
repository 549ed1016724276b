package aiprof.validators.policy;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.input.InputFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * A parsed TOML file. It collects the errors in its values, so that all are reported at once with their line numbers.
 */
final class TomlFile {
    static final String BACKSLASHES =
            "Between double quotes a backslash starts an escape: write a Windows path with forward slashes, or between single quotes.";

    private static final int MOST_KILOBYTES = 256;
    private static final int LONGEST_LINE_SHOWN = 200;

    private final InputFile input;
    private final List<String> lines;
    private final TomlParseResult root;
    private final Map<Integer, String> errors = new TreeMap<>();

    /** A value with its key and line number. */
    record Item(String key, Object value, int line) {}

    TomlFile(InputFile input) {
        this.input = input;
        String text = read(input);
        this.lines = text.lines().toList();
        this.root = Toml.parse(text);
        for (TomlParseError error : root.errors()) {
            String message = String.valueOf(error.getMessage());
            reject(error.position().line(), message + (message.contains("escape") ? ". " + BACKSLASHES : "."));
        }
        requireSound();
    }

    Map<String, Item> top() {
        return items(root);
    }

    /** A table's items. If the value is not a table, records an error and returns none. */
    Map<String, Item> table(Item item) {
        if (item.value() instanceof TomlTable table) {
            return items(table);
        }
        reject(
                item,
                EnglishWords.quote(item.key()) + " must be a table, such as [" + item.key()
                        + "] with a line for each entry.");
        return Map.of();
    }

    /** The items of a list. A single value counts as a list of one. */
    List<Item> each(Item item) {
        if (!(item.value() instanceof TomlArray array)) {
            return List.of(item);
        }
        return IntStream.range(0, array.size())
                .mapToObj(i -> new Item(item.key(), array.get(i), lineOf(array.inputPositionOf(i))))
                .toList();
    }

    Optional<String> text(Item item) {
        if (item.value() instanceof String text && !text.isBlank()) {
            return Optional.of(text);
        }
        reject(item, EnglishWords.quote(item.key()) + " needs some text in quotes.");
        return Optional.empty();
    }

    <E extends Enum<E>> Optional<E> choice(Item item, E[] choices) {
        List<String> names = Stream.of(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        return choice(item, names).map(name -> choices[names.indexOf(name)]);
    }

    Optional<String> choice(Item item, List<String> names) {
        int index = names.indexOf(String.valueOf(item.value()).toLowerCase(Locale.ROOT));
        if (index < 0) {
            reject(
                    item,
                    EnglishWords.quote(item.key()) + " must be "
                            + EnglishWords.list(
                                    names.stream().map(name -> '"' + name + '"').toList(), "or") + ".");
            return Optional.empty();
        }
        return Optional.of(names.get(index));
    }

    void rejectKey(Item item, List<String> known) {
        String advice = SpellingSuggester.nearest(item.key(), known)
                .map(EnglishWords::quote)
                .map(SpellingSuggester::didYouMean)
                .orElse("The keys here are " + EnglishWords.list(known, "and") + ".");
        reject(item, "There is no key " + EnglishWords.quote(item.key()) + ". " + advice);
    }

    void reject(Item item, String message) {
        reject(item.line(), message);
    }

    String place(int line) {
        return input.path() + ":" + line;
    }

    void requireSound() {
        if (!errors.isEmpty()) {
            throw new UsageException(String.join("\n", errors.values()));
        }
    }

    private void reject(int line, String message) {
        String text = line <= lines.size() ? lines.get(line - 1).strip() : "";
        String source = text.isEmpty() || text.length() > LONGEST_LINE_SHOWN ? "" : "\n  " + line + " | " + text;
        errors.putIfAbsent(line, place(line) + ": " + message + source);
    }

    private static Map<String, Item> items(TomlTable table) {
        Map<String, Item> items = new LinkedHashMap<>();
        for (Map.Entry<String, Object> entry : table.entrySet()) {
            items.put(
                    entry.getKey(),
                    new Item(entry.getKey(), entry.getValue(), lineOf(table.inputPositionOf(List.of(entry.getKey())))));
        }
        return items;
    }

    private static int lineOf(@Nullable TomlPosition position) {
        return position == null ? 1 : position.line();
    }

    private static String read(InputFile input) {
        try {
            byte[] bytes = input.content().read();
            if (bytes.length > MOST_KILOBYTES << 10) {
                throw new IOException("it is larger than the limit of " + MOST_KILOBYTES + " KB");
            }
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString()
                    .replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new UsageException(input.path() + " is not UTF-8, which TOML requires. Save it as UTF-8.", e);
        } catch (IOException e) {
            throw new UsageException("Cannot read " + input.path() + ": " + e.getMessage() + ".", e);
        }
    }
}
