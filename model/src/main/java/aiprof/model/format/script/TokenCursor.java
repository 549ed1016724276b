package aiprof.model.format.script;

import aiprof.model.format.script.ScriptToken.Kind;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import java.util.ArrayList;
import java.util.List;

/** The parsers' place in a script's tokens, and the mistakes that they have found. */
final class TokenCursor {
    private final List<ScriptToken> tokens;
    private final List<ScriptSyntaxError> mistakes = new ArrayList<>();
    private int index;
    private boolean skippedText;

    /** Gives up the construct being parsed, whose mistake has been reported. */
    static final class Abandoned extends RuntimeException {
        private static final long serialVersionUID = 1;

        Abandoned() {
            super(null, null, false, false);
        }
    }

    TokenCursor(List<ScriptToken> tokens) {
        this.tokens = tokens;
    }

    ScriptToken peek() {
        return peek(0);
    }

    ScriptToken peek(int ahead) {
        return tokens.get(Math.max(0, Math.min(index + ahead, tokens.size() - 1)));
    }

    ScriptToken previous() {
        return peek(-1);
    }

    ScriptToken next() {
        ScriptToken token = peek();
        index += atEnd() ? 0 : 1;
        return token;
    }

    int index() {
        return index;
    }

    boolean atEnd() {
        return peek().kind() == Kind.END_OF_FILE;
    }

    boolean atLineStart() {
        return index == 0 || previous().endsLine();
    }

    /** Whether no function's body can go on here. */
    boolean atNextFunction() {
        return atEnd() || (peek().is("func") && atLineStart());
    }

    boolean accept(String keywordOrSign) {
        boolean found = peek().is(keywordOrSign);
        index += found ? 1 : 0;
        return found;
    }

    /** From the start of a range to the end of the last token read. */
    SourceRange from(SourceRange first) {
        return new SourceRange(
                first.file(),
                first.start(),
                Math.max(first.end(), previous().range().end()));
    }

    void report(ScriptSyntaxError mistake) {
        mistakes.add(mistake);
    }

    /** Reports a sign that is missing after the last token read, with the fix that adds it. */
    void reportMissing(String sign, String message, String help) {
        int end = previous().range().end();
        report(ScriptSyntaxError.grammar(previous().range(), message, help).fixedBy(new TextEdit(end, end, sign)));
    }

    /** Reports the next token as not what the grammar needs, unless the lexer has reported it. */
    Abandoned expected(String what, String help) {
        ScriptToken found = peek();
        if (found.kind() == Kind.UNREADABLE) {
            return new Abandoned();
        }
        return index > 0 && atLineStart()
                ? abandon(
                        previous().range(),
                        "The game expects " + what + " after " + previous().quoted() + ".",
                        help)
                : abandon(found.range(), "The game expects " + what + " here, and finds " + found.quoted() + ".", help);
    }

    Abandoned abandon(SourceRange range, String message, String help) {
        report(ScriptSyntaxError.grammar(range, message, help));
        return new Abandoned();
    }

    /**
     * Skips the rest of a statement that began at an index: up to a brace, or past its semicolon or line end. A line
     * that ends in a comma or an open parenthesis goes on.
     */
    void skipStatement(int start) {
        skippedText = true;
        int open = 0;
        for (ScriptToken token : tokens.subList(start, index)) {
            open += depthChange(token);
        }
        while (!atNextFunction() && !peek().is("{") && !peek().is("}")) {
            boolean continues = open > 0
                    && (previous().is(",")
                            || previous().is("(")
                            || ExpressionParser.isOperator(previous())
                            || ExpressionParser.isOperator(peek()));
            if (index > start
                    && ((previous().endsLine() && !continues) || (previous().is(";") && open <= 0))) {
                return;
            }
            open += depthChange(next());
        }
    }

    /** Skips to the next function, or the next variable at the very start of a line. */
    void skipToDefinition() {
        skippedText = true;
        while (!atNextFunction() && !(peek().range().column() == 1 && (peek().is("var") || atMisspeltFunc()))) {
            next();
        }
    }

    /** Whether the next word stands for {@code func}, as in other languages. */
    boolean atMisspeltFunc() {
        return peek().kind() == ScriptToken.Kind.NAME && peek().text().matches("(?i)func|function|fun|def");
    }

    boolean skippedText() {
        return skippedText;
    }

    List<ScriptSyntaxError> mistakes() {
        return mistakes;
    }

    private static int depthChange(ScriptToken token) {
        return token.is("(") ? 1 : token.is(")") ? -1 : 0;
    }
}
