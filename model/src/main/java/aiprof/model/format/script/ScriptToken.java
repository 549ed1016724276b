package aiprof.model.format.script;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One token of a script.
 *
 * @param text a string's content; for a mistyped sign such as {@code ==}, what was meant
 * @param endsLine whether the next token is on a later line
 * @param hidingComment the comment that hides that line end from the game
 */
record ScriptToken(
        Kind kind,
        String text,
        SourceRange range,
        boolean endsLine,
        @Nullable SourceRange hidingComment) {
    enum Kind {
        NAME,
        KEYWORD,
        INT,
        FLOAT,
        STRING,
        SIGN,
        /** Text that the lexer has reported and could not repair. */
        UNREADABLE,
        END_OF_FILE
    }

    boolean is(String keywordOrSign) {
        return (kind == Kind.KEYWORD || kind == Kind.SIGN) && text.equals(keywordOrSign);
    }

    boolean isNumber() {
        return kind == Kind.INT || kind == Kind.FLOAT;
    }

    boolean isNegativeNumber() {
        return isNumber() && text.startsWith("-");
    }

    boolean isLiteral() {
        return isNumber() || kind == Kind.STRING || is("true") || is("false");
    }

    boolean isNameOrLiteral() {
        return kind == Kind.NAME || isLiteral();
    }

    boolean touches(ScriptToken next) {
        return range.end() == next.range.start();
    }

    Optional<ScriptType> asType() {
        return kind == Kind.KEYWORD ? ScriptType.named(text) : Optional.empty();
    }

    /** How a message names it. */
    String quoted() {
        return kind == Kind.END_OF_FILE ? "the end of the file" : EnglishWords.quote(range.text());
    }
}
