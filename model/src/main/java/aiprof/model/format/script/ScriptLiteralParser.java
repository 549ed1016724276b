package aiprof.model.format.script;

import aiprof.model.format.script.ScriptExpression.Literal;
import aiprof.model.format.script.ScriptExpression.Unreadable;
import aiprof.model.format.script.ScriptToken.Kind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses literals, and words that the game cuts into several tokens. */
final class ScriptLiteralParser {
    private static final Pattern VALID_NUMBER = Pattern.compile("-?\\d*\\.?\\d*");
    private static final Pattern NUMBER_WITH_UNIT = Pattern.compile("-?[\\d.]+(f|s|ms|sec|m)");
    private static final Pattern SUBTRACTION = Pattern.compile("-?[\\d.]+(?:-[\\d.]*)++");

    private final TokenCursor cursor;

    ScriptLiteralParser(TokenCursor cursor) {
        this.cursor = cursor;
    }

    /** Whether the next tokens were typed as one word. The test is given a second token that begins with a hyphen, which may be a minus sign. */
    boolean isSplitName(Predicate<ScriptToken> joinsAfterHyphen) {
        ScriptToken first = cursor.peek();
        ScriptToken second = cursor.peek(1);
        if (!(first.kind() == Kind.NAME || first.isNumber()) || !first.touches(second) || !isPartOfWord(second)) {
            return false;
        }
        return !second.text().startsWith("-") || joinsAfterHyphen.test(second);
    }

    private static boolean isPartOfWord(ScriptToken token) {
        return token.kind() == Kind.NAME || token.kind() == Kind.KEYWORD || token.isNumber() || token.is("-");
    }

    /** Reads the tokens of one word, as the string that was meant. */
    ScriptExpression splitName(boolean stopsLoad) {
        List<ScriptToken> pieces = readWord();
        SourceRange range = cursor.from(pieces.get(0).range());
        if (NUMBER_WITH_UNIT.matcher(range.text()).matches()) {
            ScriptSyntaxError unit = ScriptSyntaxError.of(
                            ScriptSyntaxError.Kind.SPLIT_TOKEN,
                            range,
                            describeSplit(range, pieces),
                            "Write the number alone. Most times are in frames, of which 60 make a second.")
                    .stoppingLoad(stopsLoad);
            cursor.report(unit);
            return new Unreadable(range);
        }
        ScriptSyntaxError mistake = ScriptSyntaxError.of(
                        ScriptSyntaxError.Kind.SPLIT_TOKEN,
                        range,
                        describeSplit(range, pieces),
                        "Put it in double quotes.")
                .stoppingLoad(stopsLoad || !pieces.stream().allMatch(ScriptToken::isNameOrLiteral));
        cursor.report(mistake.replacedBy('"' + range.text() + '"'));
        return new Literal(ScriptType.STRING, range.text(), range);
    }

    List<ScriptToken> readWord() {
        List<ScriptToken> pieces = new ArrayList<>(List.of(cursor.next()));
        while (cursor.previous().touches(cursor.peek()) && isPartOfWord(cursor.peek())) {
            pieces.add(cursor.next());
        }
        return pieces;
    }

    static String describeSplit(SourceRange word, List<ScriptToken> pieces) {
        List<String> quoted = pieces.stream()
                .map(piece -> (piece.isNumber() ? "the number " + piece.text() : piece.quoted()))
                .toList();
        return "The game splits " + EnglishWords.quote(word.text()) + " into "
                + EnglishWords.shortList(quoted, "and", 4) + ".";
    }

    ScriptExpression literal(ScriptToken token) {
        if (!token.isNumber()) {
            return new Literal(
                    token.kind() == Kind.STRING ? ScriptType.STRING : ScriptType.BOOL, token.text(), token.range());
        }
        Matcher valid = VALID_NUMBER.matcher(token.text());
        String read = valid.lookingAt() && valid.group().chars().anyMatch(Character::isDigit) ? valid.group() : "0";
        if (!read.equals(token.text())) {
            boolean subtraction = SUBTRACTION.matcher(token.text()).matches();
            cursor.report(ScriptSyntaxError.of(
                            ScriptSyntaxError.Kind.SPLIT_TOKEN,
                            token.range(),
                            "The game reads " + token.quoted() + " as the number " + read + ", and the rest is lost.",
                            subtraction
                                    ? "Put a space on each side of the minus sign."
                                    : "Correct the number, or put it in double quotes.")
                    .stoppingLoad(false));
            return new Unreadable(token.range());
        }
        return new Literal(token.kind() == Kind.INT ? ScriptType.INT : ScriptType.FLOAT, read, token.range());
    }
}
