package aiprof.model.format.script;

import aiprof.model.source.TsvResourceReader;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands and variables of the game, with those that a project declares for a patched engine. */
public final class ScriptBuiltInCatalog {
    /** The game as it was shipped. Its table is read on first use. */
    public static final ScriptBuiltInCatalog RETAIL = new ScriptBuiltInCatalog(List.of());

    private final Map<String, ScriptBuiltIn> declared = new LinkedHashMap<>();

    private static final class Table {
        static final Map<String, String[]> ROWS = new LinkedHashMap<>();
        static final Map<String, ScriptBuiltIn> PARSED = new ConcurrentHashMap<>();

        static {
            TsvResourceReader.rows(ScriptBuiltInCatalog.class, "built-ins.tsv").forEach(row -> ROWS.put(row[0], row));
        }
    }

    private static final class AnimationWords {
        static final Map<String, List<String>> BY_ROLE =
                TsvResourceReader.rows(ScriptBuiltInCatalog.class, "animation-words.tsv").stream()
                        .collect(Collectors.groupingBy(
                                row -> row[0], Collectors.mapping(row -> row[1], Collectors.toList())));
    }

    public ScriptBuiltInCatalog(List<ScriptBuiltIn> declared) {
        declared.forEach(builtIn -> this.declared.put(builtIn.name(), builtIn));
    }

    public Optional<ScriptBuiltIn> named(String name) {
        String[] row = Table.ROWS.get(name);
        return declared.containsKey(name) || row == null
                ? Optional.ofNullable(declared.get(name))
                : Optional.of(Table.PARSED.computeIfAbsent(name, unused -> parse(row)));
    }

    public List<ScriptBuiltIn> all() {
        return Stream.concat(Table.ROWS.keySet().stream(), declared.keySet().stream())
                .distinct()
                .flatMap(name -> named(name).stream())
                .toList();
    }

    /**
     * Reads a project's declaration of a command, {@code [TYPE] NAME[(TYPE, ...)]}, or of a variable, {@code var TYPE
     * NAME}. A command without parentheses takes any arguments. Empty if the text is neither.
     */
    public static Optional<ScriptBuiltIn> declaration(String text) {
        String type = "(?:int|float|bool|string)";
        Matcher parts = Pattern.compile("(var\\s+(?=" + type + "\\s[^(]*$))?(?:(" + type
                        + "|void)\\s+)?([A-Za-z_]\\w*)\\s*(\\(\\s*(?:void|" + type + "(?:\\s*,\\s*" + type
                        + "){0,7})?\\s*\\))?")
                .matcher(text.strip());
        if (!parts.matches() || ScriptLexer.KEYWORDS.contains(parts.group(3))) {
            return Optional.empty();
        }
        String form = Objects.requireNonNullElse(parts.group(4), "")
                .replaceAll("\\s|void", "")
                .replace(',', ' ');
        return Optional.of(parse(new String[] {
            parts.group(3),
            Objects.requireNonNullElse(parts.group(2), "void"),
            parts.group(1) == null ? "command" : "variable",
            form.replaceAll("[()]", ""),
            form,
            "",
            "",
            "Declared in aiprof.toml."
        }));
    }

    static List<String> animationWords(String role) {
        return role.startsWith("animation-") ? AnimationWords.BY_ROLE.getOrDefault(role, List.of()) : List.of();
    }

    private static ScriptBuiltIn parse(String[] row) {
        Set<ScriptBuiltIn.Trait> traits = EnumSet.noneOf(ScriptBuiltIn.Trait.class);
        split(row[2], " ")
                .forEach(trait -> traits.add(ScriptBuiltIn.Trait.valueOf(
                        trait.toUpperCase(Locale.ROOT).replace('-', '_'))));
        List<List<ScriptParameter>> forms = new ArrayList<>();
        for (String form : split(row[4], "\\) ")) {
            forms.add(split(form.replace("(", "").replace(")", ""), " ").stream()
                    .map(ScriptBuiltInCatalog::parameter)
                    .toList());
        }
        List<String> words = split(row[6], ":");
        return new ScriptBuiltIn(
                row[0],
                ScriptType.named(row[1]).orElseThrow(),
                traits,
                row[3],
                forms,
                split(row[5], " "),
                words.isEmpty()
                        ? Map.of()
                        : Map.of(Integer.valueOf(words.get(0).replace('*', '0')), split(words.get(1), ",")),
                row[7]);
    }

    private static ScriptParameter parameter(String text) {
        int brace = text.indexOf('{');
        return brace < 0
                ? new ScriptParameter(ScriptType.named(text).orElseThrow(), List.of())
                : new ScriptParameter(
                        ScriptType.named(text.substring(0, brace)).orElseThrow(),
                        split(text.substring(brace + 1, text.length() - 1), ","));
    }

    private static List<String> split(String text, String separator) {
        return text.isEmpty() ? List.of() : List.of(text.split(separator));
    }
}
