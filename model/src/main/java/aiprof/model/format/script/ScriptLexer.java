package aiprof.model.format.script;

import aiprof.model.format.script.ScriptToken.Kind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Splits a script into the game's tokens. Habits from other languages are reported, and read as they were meant. */
final class ScriptLexer {
    /** The most tokens that the game loads from one file. */
    private static final int GAME_TOKENS = 8191;

    /** The most tokens and comments that are read of one file. */
    private static final int MOST_TOKENS = 50_000;

    private static final int LONGEST_TOKEN = 255;
    private static final String SIGNS = "(){},;=+-!<>[]:|";
    private static final String OPENING_QUOTES = "'`\u2018\u2019\u201C\u201D\u201E";
    private static final Map<String, String> FOREIGN_OPERATORS =
            Map.of("==", "eq", "!=", "ne", "<>", "ne", "&&", "and", "||", "or");

    static final Set<String> KEYWORDS = Set.of(
            ("and at bool else eq every false float for fork func if int iterate ne or over repeat return schedule"
                            + " sleep string true using var void")
                    .split(" "));

    final List<ScriptToken> tokens = new ArrayList<>();
    final List<SourceRange> comments = new ArrayList<>();
    final List<ScriptSyntaxError> mistakes = new ArrayList<>();

    /** False if some of the text was not read, so that it may define and use anything. */
    boolean readToEnd = true;

    private final SourceFile file;
    private final String text;
    private int position;
    private boolean passedLineEnd;
    private boolean gameSawLineEnd;
    private @Nullable SourceRange trailingComment;

    ScriptLexer(SourceFile file) {
        this.file = file;
        this.text = file.text();
        if (text.indexOf('\0') >= 0) {
            readToEnd = false;
            mistakes.add(ScriptSyntaxError.grammar(
                    SourceRange.startOf(file),
                    "This file holds zero bytes, as text saved as UTF-16 (\"Unicode\") does. The game reads one byte"
                            + " for each character.",
                    "Save it as ANSI, or as UTF-8 without a byte-order mark."));
        }
        while (readToEnd && position < text.length()) {
            readNext();
            stopAtLimit();
        }
        passedLineEnd = true;
        gameSawLineEnd = true;
        add(Kind.END_OF_FILE, "", position);
    }

    private void stopAtLimit() {
        if (tokens.size() + comments.size() + mistakes.size() > MOST_TOKENS) {
            readToEnd = false;
            mistakes.add(
                    0,
                    ScriptSyntaxError.of(
                                    ScriptSyntaxError.Kind.LIMIT,
                                    range(position, position),
                                    "This file is past aiprof's limit of 50,000 tokens and comments, and is not checked.",
                                    "Split it into several files.")
                            .stoppingLoad(false));
        }
    }

    private void readNext() {
        char first = text.charAt(position);
        int start = position;
        if (isLineEnd(first)) {
            skipLineEnd();
            gameSawLineEnd = true;
        } else if (first == ' ' || first == '\t') {
            position++;
        } else if (first == '#') {
            readComment();
        } else if (first == '"') {
            readString();
        } else if (first == 'f' && isDigit(charAt(start + 1))) {
            readNumber(start + 1, ".");
        } else if (isDigit(first) || first == '.' || (first == '-' && isDigit(charAt(start + 1)))) {
            readNumber(start, ".-");
        } else if (isNameCharacter(first)) {
            while (isNameCharacter(charAt(position))) {
                position++;
            }
            String word = text.substring(start, position);
            add(KEYWORDS.contains(word) ? Kind.KEYWORD : Kind.NAME, word, start);
        } else {
            readSign(text.substring(start, Math.min(start + 2, text.length())));
        }
    }

    private void readComment() {
        SourceRange comment = range(position, endOfLine(position));
        comments.add(comment);
        trailingComment = passedLineEnd ? trailingComment : comment;
        position = comment.end();
        skipLineEnd();
    }

    private void readString() {
        int start = position++;
        while (position < text.length() && charAt(position) != '"' && !isLineEnd(charAt(position))) {
            position++;
        }
        if (charAt(position) == '"') {
            add(Kind.STRING, text.substring(start + 1, position++), start);
            return;
        }
        mistakes.add(ScriptSyntaxError.grammar(
                        range(start, position),
                        "This string has no closing quote. It takes the rest of the line, and the next line joins it.",
                        "Close it with \" on the same line.")
                .stoppingLoad(false));
        add(Kind.UNREADABLE, "", start);
    }

    private void readNumber(int digits, String signs) {
        int start = position++;
        while (isDigit(charAt(position)) || signs.indexOf(charAt(position)) >= 0) {
            position++;
        }
        String number = text.substring(digits, position);
        add(number.contains(".") ? Kind.FLOAT : Kind.INT, number, start);
    }

    private void readSign(String pair) {
        int start = position;
        String meant = FOREIGN_OPERATORS.get(pair);
        if (meant != null) {
            position += 2;
            String spaced = (charAt(start - 1) == ' ' ? "" : " ") + meant + (charAt(position) == ' ' ? "" : " ");
            mistakes.add(ScriptSyntaxError.grammar(
                            range(start, position), "Scripts have no operator " + pair + ".", "Write " + meant + ".")
                    .replacedBy(spaced));
            add(Kind.KEYWORD, meant, start);
        } else if (pair.equals("//") || pair.equals("/*")) {
            readForeignComment(pair);
        } else if (SIGNS.indexOf(pair.charAt(0)) >= 0) {
            position += pair.equals("<=") || pair.equals(">=") ? 2 : 1;
            add(Kind.SIGN, text.substring(start, position), start);
        } else if (OPENING_QUOTES.indexOf(pair.charAt(0)) < 0 || !readForeignString()) {
            readIllegalCharacter();
        }
    }

    private void readForeignComment(String opening) {
        ScriptSyntaxError mistake = ScriptSyntaxError.grammar(
                range(position, position + 2), "A comment cannot begin with " + opening + ".", "Write # instead.");
        if (opening.equals("//")) {
            ScriptToken before = tokens.isEmpty() || passedLineEnd ? null : tokens.get(tokens.size() - 1);
            boolean needsLineEnd = before != null && !before.is(";") && !before.is("{") && !before.is("}");
            mistakes.add(
                    needsLineEnd
                            ? ScriptSyntaxError.grammar(
                                    mistake.range(), mistake.message(), "Write # instead, on a line of its own.")
                            : mistake.replacedBy("#"));
            position = endOfLine(position);
            return;
        }
        mistakes.add(ScriptSyntaxError.grammar(
                mistake.range(), mistake.message(), "Begin each line of the comment with #."));
        int closing = text.indexOf("*/", position + 2);
        int end = closing < 0 ? text.length() : closing + 2;
        passedLineEnd |= file.lineAt(end) > file.lineAt(position);
        gameSawLineEnd |= passedLineEnd;
        position = end;
    }

    /** Reads a string in single or typographic quotes, if it is closed. */
    private boolean readForeignString() {
        int start = position;
        int end = start + 1;
        while (end < text.length() && !isLineEnd(charAt(end)) && (OPENING_QUOTES + '"').indexOf(charAt(end)) < 0) {
            end++;
        }
        if (end == text.length() || isLineEnd(charAt(end))) {
            return false;
        }
        position = end + 1;
        String content = text.substring(start + 1, end);
        mistakes.add(ScriptSyntaxError.grammar(
                        range(start, position),
                        "Only straight double quotes make a string, and " + charAt(start) + " is an illegal character.",
                        "Use straight double quotes.")
                .replacedBy('"' + content + '"'));
        add(Kind.STRING, content, start);
        return true;
    }

    private void readIllegalCharacter() {
        int start = position;
        int character = text.codePointAt(start);
        position += Character.charCount(character);
        SourceRange range = range(start, position);
        String code = String.format(Locale.ROOT, "U+%04X", character);
        if (character == '\uFEFF') {
            mistakes.add(ScriptSyntaxError.grammar(
                            range,
                            "This file was saved with a byte-order mark, which is an illegal character in a script.",
                            "Remove the byte-order mark.")
                    .replacedBy(""));
        } else if (Character.isSpaceChar(character)) {
            while (Character.isSpaceChar(charAt(position))) {
                position++;
            }
            mistakes.add(ScriptSyntaxError.grammar(
                            range(start, position),
                            "This looks like a space, but it is " + code + ", an illegal character.",
                            "Write an ordinary space.")
                    .replacedBy(" ".repeat(position - start)));
        } else {
            boolean repeats = !passedLineEnd
                    && !tokens.isEmpty()
                    && tokens.get(tokens.size() - 1).kind() == Kind.UNREADABLE;
            if (!repeats) {
                mistakes.add(ScriptSyntaxError.grammar(
                        range,
                        (character > ' ' && character < 0x7F ? EnglishWords.quote(range.text()) : code)
                                + " is an illegal character outside a string or a comment.",
                        "*/%".indexOf(character) >= 0
                                ? "Scripts can only add and subtract."
                                : "Delete it, or put the text in double quotes."));
            }
            add(Kind.UNREADABLE, "", start);
        }
    }

    /** Adds a token, and marks the one before it by what lay between them. */
    private void add(Kind kind, String tokenText, int start) {
        if (passedLineEnd && !tokens.isEmpty()) {
            ScriptToken last = tokens.get(tokens.size() - 1);
            tokens.set(
                    tokens.size() - 1,
                    new ScriptToken(
                            last.kind(), last.text(), last.range(), true, gameSawLineEnd ? null : trailingComment));
        }
        passedLineEnd = false;
        gameSawLineEnd = false;
        trailingComment = null;
        SourceRange range = range(start, position);
        if (tokenText.length() > LONGEST_TOKEN) {
            mistakes.add(ScriptSyntaxError.of(
                            ScriptSyntaxError.Kind.LIMIT,
                            range,
                            "This is " + tokenText.length()
                                    + " characters long. The game keeps 255, and can overwrite memory.",
                            "Shorten it.")
                    .stoppingLoad(false));
        }
        if (tokens.size() == GAME_TOKENS && kind != Kind.END_OF_FILE) {
            mistakes.add(ScriptSyntaxError.of(
                    ScriptSyntaxError.Kind.LIMIT,
                    range,
                    "Here the file passes the game's limit of 8,191 tokens, so nothing in it is defined.",
                    "Move some functions to another file in the same folder."));
        }
        tokens.add(new ScriptToken(kind, tokenText, range, kind == Kind.END_OF_FILE, null));
    }

    private void skipLineEnd() {
        position = Math.min(text.length(), position + (text.startsWith("\r\n", position) ? 2 : 1));
        passedLineEnd = true;
    }

    private int endOfLine(int offset) {
        return file.lineEnd(file.lineAt(offset));
    }

    private char charAt(int offset) {
        return offset >= 0 && offset < text.length() ? text.charAt(offset) : '\0';
    }

    private SourceRange range(int start, int end) {
        return new SourceRange(file, start, end);
    }

    private static boolean isLineEnd(char character) {
        return character == '\n' || character == '\r';
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    static boolean isNameCharacter(char character) {
        return character == '_' || (character < 0x80 && Character.isLetterOrDigit(character));
    }
}
