package aiprof.model.format.script;

import aiprof.model.format.script.ScriptExpression.Binary;
import aiprof.model.format.script.ScriptExpression.Call;
import aiprof.model.format.script.ScriptExpression.Literal;
import aiprof.model.format.script.ScriptExpression.Name;
import aiprof.model.format.script.ScriptExpression.Not;
import aiprof.model.format.script.ScriptExpression.Parenthesized;
import aiprof.model.format.script.ScriptExpression.Unreadable;
import aiprof.model.format.script.ScriptToken.Kind;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Parses expressions and both styles of call. */
final class ExpressionParser {
    private static final int GAME_PARENTHESES = 3;
    private static final int GAME_WAITING_OPERATORS = 4;

    /** The most operators and parentheses that are read of one expression, which bounds the depth of its tree. */
    private static final int MOST_PARTS = 200;

    private static final Map<String, Integer> PRECEDENCE = Map.ofEntries(
            Map.entry("=", 0),
            Map.entry("and", 1),
            Map.entry("or", 1),
            Map.entry("eq", 2),
            Map.entry("ne", 2),
            Map.entry("<", 2),
            Map.entry(">", 2),
            Map.entry("<=", 2),
            Map.entry(">=", 2),
            Map.entry("+", 3),
            Map.entry("-", 3));

    private final TokenCursor cursor;
    private final ScriptLiteralParser words;
    private final Set<String> variableNames = new HashSet<>();
    private int parentheses;
    private int parts;
    private boolean enclosed;

    ExpressionParser(TokenCursor cursor) {
        this.cursor = cursor;
        this.words = new ScriptLiteralParser(cursor);
    }

    static boolean isOperator(ScriptToken token) {
        return token.is(token.text()) && PRECEDENCE.containsKey(token.text());
    }

    static boolean canStart(ScriptToken token) {
        return token.isNameOrLiteral() || token.is("(") || token.is("!");
    }

    /** Notes a variable's name, which tells a subtraction from a name with a hyphen. */
    void declare(String name) {
        variableNames.add(name);
    }

    /** An expression that may end in a bare call. */
    ScriptExpression parse() {
        begin(false);
        return expression();
    }

    /** An expression that more must follow on its line, such as a condition. */
    ScriptExpression parseEnclosed() {
        begin(true);
        return expression();
    }

    /** The call after {@code fork} or {@code schedule}. */
    Call parseCall(String keyword) {
        begin(false);
        if (cursor.peek().kind() != Kind.NAME) {
            throw cursor.expected("a function's name", "Write " + keyword + " and then the call.");
        }
        Name callee = name(cursor.next());
        if (cursor.peek().is("(")) {
            return callWithParentheses(callee);
        }
        if (!callee.endsLine()
                && (cursor.peek().is(";")
                        || cursor.peek().is("at")
                        || cursor.peek().is("repeat"))) {
            cursor.reportMissing(
                    "()",
                    "Without parentheses a call runs to the end of its line, so "
                            + cursor.peek().quoted() + " cannot follow it.",
                    "Write " + callee.text() + "().");
            return new Call(callee, List.of(), false, callee.range());
        }
        return bareCall(callee);
    }

    private void begin(boolean isEnclosed) {
        parentheses = 0;
        parts = 0;
        enclosed = isEnclosed;
    }

    /** A new operator resolves only one waiting operator, as in the game. */
    private ScriptExpression expression() {
        Deque<ScriptExpression> operands = new ArrayDeque<>(List.of(operandOrSubtraction()));
        Deque<ScriptToken> waiting = new ArrayDeque<>();
        boolean reported = false;
        while (isOperator(cursor.peek())) {
            countPart();
            ScriptToken operator = cursor.next();
            if (!waiting.isEmpty() && precedence(waiting.element()) >= precedence(operator)) {
                resolve(waiting.pop(), operands);
            }
            waiting.push(operator);
            if (waiting.size() > GAME_WAITING_OPERATORS && !reported) {
                reported = true;
                reportLimit(
                        operator,
                        "Five operators wait here at once, and the game has room for 4, so the thread stops.",
                        "Put some of the comparisons in parentheses.");
            }
            operands.push(operandOrSubtraction());
        }
        while (!waiting.isEmpty()) {
            resolve(waiting.pop(), operands);
        }
        return operands.pop();
    }

    private static int precedence(ScriptToken operator) {
        return PRECEDENCE.getOrDefault(operator.text(), 0);
    }

    private static void resolve(ScriptToken operator, Deque<ScriptExpression> operands) {
        ScriptExpression right = operands.pop();
        ScriptExpression left = operands.pop();
        SourceRange range = new SourceRange(
                left.range().file(), left.range().start(), right.range().end());
        operands.push(new Binary(left, operator.text(), operator.range(), right, range));
    }

    /** An operand, with any negative number after it, which was meant as a subtraction. */
    private ScriptExpression operandOrSubtraction() {
        ScriptExpression operand = operand();
        if (!cursor.peek().isNegativeNumber() || cursor.atLineStart()) {
            return operand;
        }
        String space = cursor.previous().touches(cursor.peek()) ? " " : "";
        ScriptToken number = cursor.next();
        boolean readAsBareCall = operand instanceof Name && number.endsLine();
        cursor.report(ScriptSyntaxError.of(
                        ScriptSyntaxError.Kind.SPLIT_TOKEN,
                        number.range(),
                        "The game reads " + number.quoted() + " as a negative number, not as a subtraction"
                                + (readAsBareCall ? ", and the thread stops." : "."),
                        "Put a space after the minus sign.")
                .stoppingLoad(!readAsBareCall)
                .replacedBy(space + "- " + number.text().substring(1)));
        return new Unreadable(cursor.from(operand.range()));
    }

    private ScriptExpression operand() {
        ScriptToken first = cursor.peek();
        if (cursor.accept("!")) {
            countPart();
            return new Not(operand(), cursor.from(first.range()));
        }
        if (first.is("(")) {
            open();
            ScriptExpression inner = expression();
            close("Add the closing parenthesis.");
            return new Parenthesized(inner, cursor.from(first.range()));
        }
        if (words.isSplitName(
                second -> second.isNumber() && parentheses > 0 && !variableNames.contains(first.text()))) {
            return words.splitName(true);
        }
        if (first.isLiteral()) {
            return words.literal(cursor.next());
        }
        if (first.kind() != Kind.NAME) {
            throw cursor.expected("a value", helpForMissingValue(first));
        }
        boolean opensExpression = parts == 0;
        Name name = name(cursor.next());
        ScriptToken next = cursor.peek();
        if (next.is("(")) {
            return callWithParentheses(name);
        }
        boolean subtracts = next.isNegativeNumber() && (!opensExpression || variableNames.contains(name.text()));
        boolean takesArguments = next.isNameOrLiteral() || (opensExpression && isKeywordArgument(next));
        return !name.endsLine() && takesArguments && !subtracts && parentheses == 0 && !enclosed
                ? bareCall(name)
                : name;
    }

    private static boolean isKeywordArgument(ScriptToken token) {
        return token.kind() == Kind.KEYWORD && !isOperator(token);
    }

    private String helpForMissingValue(ScriptToken found) {
        if (isOperator(cursor.previous()) && cursor.previous().touches(found) && isOperator(found)) {
            return "There is no " + cursor.previous().text() + found.text()
                    + ". Write it out, as in count = count + 1;.";
        }
        if (found.is("-")) {
            return "Only a number can be negative, as in -1. Write 0 - x for a variable.";
        }
        return found.kind() == Kind.KEYWORD
                ? found.quoted() + " is a keyword. As a name it needs double quotes."
                : "Write a number, a string, a variable or a call.";
    }

    private Call callWithParentheses(Name callee) {
        open();
        List<ScriptExpression> arguments = new ArrayList<>();
        while (!cursor.peek().is(")")) {
            arguments.add(expression());
            if (cursor.peek().isNameOrLiteral() && !cursor.atLineStart()) {
                cursor.reportMissing(",", "Arguments in parentheses need commas between them.", "Add a comma.");
            } else if (!cursor.accept(",")) {
                break;
            }
        }
        close("Close the arguments of " + callee.text() + " with a parenthesis.");
        return new Call(callee, arguments, false, cursor.from(callee.range()));
    }

    private Call bareCall(Name callee) {
        List<ScriptExpression> arguments = new ArrayList<>();
        List<TextEdit> commas = new ArrayList<>();
        while (!cursor.atLineStart()
                && !cursor.peek().is(";")
                && !cursor.peek().is("}")
                && !cursor.peek().is("{")) {
            ScriptToken token = cursor.peek();
            if (cursor.accept(",")) {
                commas.add(TextEdit.replace(token.range(), token.touches(cursor.peek()) ? " " : ""));
            } else {
                arguments.add(bareArgument(callee));
            }
        }
        if (!commas.isEmpty()) {
            cursor.report(ScriptSyntaxError.grammar(
                            new SourceRange(
                                    callee.range().file(),
                                    commas.get(0).start(),
                                    commas.get(0).end()),
                            "A call without parentheses takes no commas.",
                            "Separate the arguments with spaces.")
                    .fixedBy(commas.toArray(TextEdit[]::new)));
        }
        return new Call(callee, arguments, true, cursor.from(callee.range()));
    }

    private ScriptExpression bareArgument(Name callee) {
        ScriptToken token = cursor.peek();
        if (words.isSplitName(second -> true)) {
            return words.splitName(false);
        }
        if (token.isLiteral()) {
            return words.literal(cursor.next());
        }
        if (isKeywordArgument(token)
                && (cursor.peek(1).isNameOrLiteral() || token.endsLine())
                && !token.is("at")
                && !token.is("repeat")) {
            cursor.report(ScriptSyntaxError.grammar(
                            token.range(),
                            token.quoted() + " is a keyword, so it cannot be an argument without quotes.",
                            "Put it in double quotes.")
                    .replacedBy('"' + token.text() + '"'));
        } else if (token.kind() != Kind.NAME) {
            throw cursor.expected(
                    "a name, a number or a string",
                    "Without parentheses, the rest of the line is taken as arguments of " + callee.text()
                            + ". Put the arguments in parentheses, and a keyword in quotes.");
        }
        return new Literal(ScriptType.STRING, cursor.next().text(), token.range());
    }

    private static Name name(ScriptToken token) {
        return new Name(token.text(), token.range(), token.endsLine());
    }

    private void open() {
        countPart();
        ScriptToken parenthesis = cursor.next();
        if (++parentheses == GAME_PARENTHESES + 1) {
            reportLimit(
                    parenthesis,
                    "This is a fourth parenthesis inside three others. The game has room for 3, so the thread stops.",
                    "Work out a part first, and keep it in a variable.");
        }
    }

    private void close(String help) {
        if (!cursor.accept(")")) {
            throw cursor.expected("')'", help);
        }
        parentheses--;
    }

    private void countPart() {
        if (++parts > MOST_PARTS) {
            reportLimit(
                    cursor.peek(),
                    "This expression is past aiprof's limit of " + MOST_PARTS
                            + " operators and parentheses, and is not checked.",
                    "Split it into several statements.");
            throw new TokenCursor.Abandoned();
        }
    }

    private void reportLimit(ScriptToken at, String message, String help) {
        cursor.report(ScriptSyntaxError.of(ScriptSyntaxError.Kind.LIMIT, at.range(), message, help)
                .stoppingLoad(false));
    }
}
