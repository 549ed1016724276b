package aiprof.model.format.script;

import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One parsed {@code .bsl} file. */
public final class Script {
    /** How the name of a script begins in a baseline or an index. */
    public static final String RESOURCE_PREFIX = "bsl:";

    private final SourceFile file;
    private final List<ScriptToken> tokens;
    private final List<SourceRange> comments;
    private final List<ScriptSymbol> definitions;
    private final List<ScriptFunction> functions;
    private final List<ScriptSyntaxError> mistakes;
    private final boolean definitionsKnown;
    private final boolean fullyRead;

    private Script(SourceFile file) {
        ScriptLexer lexer = new ScriptLexer(file);
        TokenCursor cursor = new TokenCursor(lexer.tokens);
        this.file = file;
        this.tokens = lexer.tokens;
        this.comments = lexer.comments;
        this.definitions = lexer.readToEnd ? new ScriptTopLevelParser(cursor).parseFile() : List.of();
        this.functions = definitions.stream()
                .filter(ScriptFunction.class::isInstance)
                .map(ScriptFunction.class::cast)
                .toList();
        this.mistakes = lexer.readToEnd
                ? Stream.concat(lexer.mistakes.stream(), cursor.mistakes().stream())
                        .sorted(Comparator.comparingInt(
                                mistake -> mistake.range().start()))
                        .toList()
                : lexer.mistakes.subList(0, 1);
        this.definitionsKnown = file.hasText() && lexer.readToEnd;
        this.fullyRead = definitionsKnown && !cursor.skippedText();
    }

    public static Script parse(SourceFile file) {
        return new Script(file);
    }

    /** A script's text. A byte-order mark stays in it, since the game takes it for a part of the script. */
    public static SourceFile textOf(String path, byte[] bytes) {
        return SourceFile.ofText(path, new String(bytes, StandardCharsets.UTF_8));
    }

    /** Whether a text is read as one name, and so needs no quotes. */
    public static boolean isPlainName(String text) {
        return text.matches("(?!f\\d)[A-Za-z_]\\w*") && !ScriptLexer.KEYWORDS.contains(text);
    }

    public SourceFile file() {
        return file;
    }

    public String fileName() {
        return file.path().substring(file.path().lastIndexOf('/') + 1);
    }

    /** Its functions and global variables, in order. */
    public List<ScriptSymbol> definitions() {
        return definitions;
    }

    public List<ScriptFunction> functions() {
        return functions;
    }

    public List<ScriptSyntaxError> mistakes() {
        return mistakes;
    }

    /** Each comment, from its {@code #} to the end of its line. */
    public List<SourceRange> comments() {
        return comments;
    }

    /** False if the file could not be read, so that it may define anything. */
    public boolean areDefinitionsKnown() {
        return definitionsKnown;
    }

    /** False if text was skipped after a mistake, so that it may use anything. */
    public boolean isFullyRead() {
        return fullyRead;
    }

    public Optional<ScriptFunction> functionAt(int offset) {
        return lastStartingBy(functions, function -> function.extent().start(), offset)
                .filter(function -> offset <= function.extent().end());
    }

    /** Each distinct token text, with the place of its first use. */
    public Map<String, SourceRange> tokenTexts() {
        Map<String, SourceRange> texts = new LinkedHashMap<>();
        tokens.stream()
                .filter(token -> token.kind() != ScriptToken.Kind.END_OF_FILE)
                .forEach(token -> texts.putIfAbsent(token.text(), token.range()));
        return texts;
    }

    /** The tokens of a definition, with the line ends that separate bare calls. Comments and spacing make no difference to them. */
    public List<String> tokensOf(ScriptSymbol definition) {
        Optional<SourceRange> range = definition instanceof ScriptFunction function
                ? Optional.of(function.extent())
                : Optional.ofNullable(((ScriptVariable) definition).initialValue())
                        .map(ScriptExpression::range);
        List<String> texts = new ArrayList<>(List.of(definition.signature()));
        int end =
                countBefore(tokens, Script::startOf, range.map(SourceRange::end).orElse(0));
        for (int index = countBefore(
                        tokens, Script::startOf, range.map(SourceRange::start).orElse(0));
                index < end;
                index++) {
            ScriptToken token = tokens.get(index);
            boolean separates = token.endsLine()
                    && token.isNameOrLiteral()
                    && tokens.get(index + 1).isNameOrLiteral();
            texts.add(token.range().text() + (separates && token.hidingComment() == null ? "\n" : ""));
        }
        return texts;
    }

    /** The code that a comment is about: that on its own line, or else the next line, or the whole function that begins there. */
    public SourceRange codeMarkedBy(SourceRange comment) {
        int first = countBefore(tokens, Script::startOf, file.lineStart(comment.line()));
        int start = startOf(tokens.get(Math.min(tokens.size() - 1, first)));
        return functionAt(start)
                .map(ScriptFunction::extent)
                .filter(extent -> extent.start() == start)
                .orElseGet(() -> new SourceRange(file, start, Math.max(start, file.lineEnd(file.lineAt(start)))));
    }

    private static int startOf(ScriptToken token) {
        return token.range().start();
    }

    private static <T> Optional<T> lastStartingBy(List<T> items, Function<T, Integer> startOf, int offset) {
        int count = countBefore(items, startOf, offset + 1);
        return count == 0 ? Optional.empty() : Optional.of(items.get(count - 1));
    }

    /** How many of some items, which are in order, start before an offset. */
    private static <T> int countBefore(List<T> items, Function<T, Integer> startOf, int offset) {
        int low = 0;
        int high = items.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (startOf.apply(items.get(middle)) < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
