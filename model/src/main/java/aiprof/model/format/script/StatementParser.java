package aiprof.model.format.script;

import aiprof.model.format.script.ScriptExpression.Call;
import aiprof.model.format.script.ScriptExpression.Unreadable;
import aiprof.model.format.script.ScriptStatement.Block;
import aiprof.model.format.script.ScriptToken.Kind;
import aiprof.model.format.script.TokenCursor.Abandoned;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses the body of one function. After a mistake it goes on with the next statement. */
final class StatementParser {
    private static final int GAME_BLOCKS = 6;
    private static final int GAME_IFS = 15;
    private static final int MOST_NESTING = 100;
    private static final Set<String> STRUCTURE_WORDS = Set.of("if", "else", "var");
    private static final String LOOP_HELP = "To repeat something, write a function that sleeps and then forks itself.";

    private final TokenCursor cursor;
    private final ExpressionParser expressions;
    private final VariableDeclarationParser declarations;
    private final ScriptType resultType;
    private int blocks = -1;
    private int ifs;
    private boolean ended;

    /** The first block whose closing brace is indented less than its opening one, and the token before that brace. */
    private @Nullable OpenBlock suspect;

    private record OpenBlock(ScriptToken brace, ScriptToken last) {}

    StatementParser(TokenCursor cursor, ExpressionParser expressions, ScriptType resultType) {
        this.cursor = cursor;
        this.expressions = expressions;
        this.declarations = new VariableDeclarationParser(cursor, expressions);
        this.resultType = resultType;
    }

    /** The statements after an opening brace, which has been read or reported as missing. */
    Block blockAfter(ScriptToken brace) {
        if (++blocks == GAME_BLOCKS + 1) {
            reportLimit(brace, "This is a seventh block inside six others, which overwrites the game's memory.");
        }
        List<ScriptStatement> statements = new ArrayList<>();
        while (!ended && !cursor.atNextFunction() && !cursor.peek().is("}")) {
            statements.add(statement());
        }
        if (!ended && cursor.peek().is("}")) {
            if (suspect == null && cursor.atLineStart() && indentOf(cursor.peek()) < indentOf(brace)) {
                suspect = new OpenBlock(brace, cursor.previous());
            }
            cursor.next();
        } else if (!ended) {
            ended = true;
            reportUnclosed(suspect != null ? suspect : new OpenBlock(brace, cursor.previous()));
        }
        blocks--;
        return new Block(statements, brace.range());
    }

    private void reportUnclosed(OpenBlock block) {
        if (!block.brace().is("{")) {
            return;
        }
        SourceFile file = block.brace().range().file();
        int line = block.last().range().line();
        int place =
                line < file.lineCount() ? file.lineStart(line + 1) : file.text().length();
        cursor.report(ScriptSyntaxError.grammar(
                        new SourceRange(file, place, place),
                        "A closing brace is missing, probably here.",
                        "Add a } for the block that opens on line "
                                + block.brace().range().line() + ".")
                .alsoAt(block.brace().range(), "this is never closed"));
    }

    private static int indentOf(ScriptToken token) {
        SourceFile file = token.range().file();
        int start = file.lineStart(token.range().line());
        int width = 0;
        for (int at = start;
                at < start + MOST_NESTING && " \t".indexOf(file.text().charAt(at)) >= 0;
                at++) {
            width += file.text().charAt(at) == '\t' ? 4 : 1;
        }
        return width;
    }

    private ScriptStatement statement() {
        int start = cursor.index();
        ScriptToken first = cursor.peek();
        if (blocks + ifs > MOST_NESTING) {
            reportLimit(
                    first,
                    "This is past aiprof's limit of " + MOST_NESTING
                            + " nested blocks and ifs. The rest of the function is not checked.");
            cursor.skipToDefinition();
            ended = true;
            return unreadable(first);
        }
        try {
            return statementFrom(first);
        } catch (Abandoned reported) {
            cursor.skipStatement(start);
            return unreadable(first);
        }
    }

    private static ScriptStatement unreadable(ScriptToken first) {
        return new ScriptStatement.Evaluation(new Unreadable(first.range()));
    }

    private ScriptStatement statementFrom(ScriptToken first) {
        if (first.is("var") || declarations.atVariableWithoutKeyword()) {
            return new ScriptStatement.Declaration(declarations.variable(), first.range());
        }
        if (ExpressionParser.canStart(first)) {
            if (first.text().equals("while") && cursor.peek(1).is("(")) {
                throw cursor.abandon(first.range(), "Scripts have no while loop.", LOOP_HELP);
            }
            String lowerCase = first.text().toLowerCase(Locale.ROOT);
            if (first.kind() == Kind.NAME
                    && STRUCTURE_WORDS.contains(lowerCase)
                    && !ExpressionParser.isOperator(cursor.peek(1))) {
                cursor.report(ScriptSyntaxError.grammar(
                                first.range(),
                                "The game does not know " + first.quoted() + ": keywords are in lower case.",
                                "Write " + lowerCase + ".")
                        .stoppingLoad(false)
                        .replacedBy(lowerCase));
                throw new Abandoned();
            }
            return ended(new ScriptStatement.Evaluation(expressions.parse()));
        }
        cursor.next();
        return switch (first.kind() == Kind.UNREADABLE ? "" : first.text()) {
            case "" -> throw new Abandoned();
            case "{" -> blockAfter(first);
            case "if" -> ifAfter(first);
            case "sleep" -> sleepAfter(first);
            case "return" ->
                ended(new ScriptStatement.Return(
                        ExpressionParser.canStart(cursor.peek()) ? expressions.parse() : null, first.range()));
            case "fork" -> ended(new ScriptStatement.Fork(expressions.parseCall("fork"), first.range()));
            case "schedule" -> scheduleAfter(first);
            case ";" -> {
                declarations.reportStraySemicolon(first);
                yield new Block(List.of(), first.range());
            }
            case "iterate" -> {
                cursor.report(ScriptSyntaxError.grammar(
                                first.range(),
                                "The game has nothing to iterate over, so the thread stops here.",
                                LOOP_HELP)
                        .stoppingLoad(false));
                throw new Abandoned();
            }
            case "for" -> throw cursor.abandon(first.range(), "Scripts have no for loop.", LOOP_HELP);
            case "else" ->
                throw cursor.abandon(
                        first.range(),
                        "This else follows no if.",
                        "Put it straight after the if's statement or closing brace.");
            default ->
                throw cursor.abandon(
                        first.range(),
                        "A statement cannot begin with " + first.quoted() + ".",
                        "Delete it, or complete the statement before it.");
        };
    }

    private ScriptStatement ifAfter(ScriptToken keyword) {
        if (++ifs == GAME_IFS + 1) {
            reportLimit(
                    keyword,
                    "This is the sixteenth if that is nested or chained by else, which overwrites the game's memory.");
        }
        ScriptExpression condition = condition(keyword);
        ScriptStatement then = branch(keyword);
        ScriptToken next = cursor.peek();
        ScriptStatement.Else otherwise =
                !ended && cursor.accept("else") ? new ScriptStatement.Else(branch(next), next.range()) : null;
        ifs--;
        return new ScriptStatement.If(condition, then, otherwise, keyword.range());
    }

    private ScriptExpression condition(ScriptToken keyword) {
        int start = cursor.index();
        try {
            if (!cursor.accept("(")) {
                throw cursor.expected("'('", "Put the condition in parentheses.");
            }
            ScriptExpression condition = expressions.parseEnclosed();
            if (!cursor.peek().is(")") && (cursor.atLineStart() || cursor.peek().is("{"))) {
                cursor.reportMissing(")", "This condition is never closed.", "Add the closing parenthesis.");
            } else if (!cursor.accept(")")) {
                throw cursor.expected(
                        "an operator or ')'", "A call in a condition needs parentheses around its arguments.");
            }
            if (ExpressionParser.isOperator(cursor.peek())) {
                throw cursor.abandon(
                        cursor.peek().range(),
                        "The condition has ended before " + cursor.peek().quoted() + ".",
                        "Put one pair of parentheses around the whole condition.");
            }
            return condition;
        } catch (Abandoned reported) {
            cursor.skipStatement(start - 1);
            return new Unreadable(keyword.range());
        }
    }

    private ScriptStatement branch(ScriptToken keyword) {
        if (cursor.peek().is(";")) {
            declarations.reportStraySemicolon(cursor.next());
        }
        if (cursor.atNextFunction() || cursor.peek().is("}") || cursor.peek().is("else")) {
            if (cursor.mistakes().isEmpty()
                    || cursor.mistakes()
                                    .get(cursor.mistakes().size() - 1)
                                    .range()
                                    .start()
                            < keyword.range().start()) {
                cursor.report(ScriptSyntaxError.grammar(
                                keyword.range(),
                                "This " + keyword.text() + " has no statement.",
                                "Add a block in braces, or delete it.")
                        .stoppingLoad(false));
            }
            return new Block(List.of(), keyword.range());
        }
        return statement();
    }

    private ScriptStatement sleepAfter(ScriptToken keyword) {
        if (resultType != ScriptType.VOID) {
            cursor.report(ScriptSyntaxError.grammar(
                    keyword.range(),
                    "A function that returns " + resultType.withArticle() + " cannot sleep.",
                    "Make the function void, and leave its result in a global variable."));
        }
        if (cursor.atLineStart() && !cursor.peek().isNumber()) {
            throw cursor.expected("a number of frames", "Write the time on the same line. 60 frames are a second.");
        }
        return ended(new ScriptStatement.Sleep(expressions.parse(), keyword.range()));
    }

    private ScriptStatement scheduleAfter(ScriptToken keyword) {
        Call call = expressions.parseCall("schedule");
        List<ScriptExpression> times = new ArrayList<>();
        if (cursor.accept("at")) {
            times.add(expressions.parse());
        } else if (cursor.accept("repeat")) {
            times.add(expressions.parseEnclosed());
            if (!cursor.accept("every")) {
                throw cursor.expected("'every'", "Write repeat COUNT every FRAMES.");
            }
            times.add(expressions.parse());
        }
        return ended(new ScriptStatement.Schedule(call, times, keyword.range()));
    }

    /** Reads the end of a statement: a semicolon, or a line end that the game can see. */
    private ScriptStatement ended(ScriptStatement statement) {
        ScriptToken last = cursor.previous();
        ScriptToken next = cursor.peek();
        boolean bare = endsInBareCall(statement);
        SourceRange comment = last.hidingComment();
        if (cursor.accept(";")) {
            if (bare && !last.endsLine()) {
                ScriptSyntaxError mistake = ScriptSyntaxError.grammar(
                        next.range(), "A call without parentheses takes no semicolon.", "Delete the semicolon.");
                cursor.report(
                        next.endsLine() && next.hidingComment() == null
                                ? mistake.replacedBy("")
                                : ScriptSyntaxError.grammar(
                                        next.range(),
                                        mistake.message(),
                                        "Put the arguments in parentheses, with commas between them."));
            }
        } else if (comment != null) {
            reportHiddenLineEnd(statement, comment, bare || last.kind() == Kind.NAME);
        } else if (!last.endsLine()) {
            if (next.is("}") && !bare && last.kind() != Kind.NAME) {
                cursor.reportMissing(
                        ";", "This statement needs a semicolon, since more follows on its line.", "Add a semicolon.");
            } else {
                throw cursor.expected(
                        bare ? "the end of the line" : "';' or the end of the line",
                        next.is("}") || next.is("{")
                                ? "Move the brace to the next line."
                                : "Put each statement on a line of its own.");
            }
        }
        return statement;
    }

    private static boolean endsInBareCall(ScriptStatement statement) {
        List<ScriptExpression> parts = statement.expressions();
        ScriptExpression last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
        while (last instanceof ScriptExpression.Binary binary) {
            last = binary.right();
        }
        return last instanceof Call call && call.bare();
    }

    private void reportHiddenLineEnd(ScriptStatement statement, SourceRange comment, boolean takesArguments) {
        SourceFile file = comment.file();
        int end = cursor.previous().range().end();
        int ahead = 0;
        while (cursor.peek(ahead).isNameOrLiteral() && !cursor.peek(ahead).endsLine()) {
            ahead++;
        }
        boolean swallows = takesArguments && cursor.peek(ahead).isNameOrLiteral();
        ScriptSyntaxError mistake = ScriptSyntaxError.of(
                        ScriptSyntaxError.Kind.HIDDEN_LINE_END,
                        comment,
                        "This comment hides the end of its line, so the game takes the next line for "
                                + (swallows ? "more arguments, and never runs it." : "a part of this statement."),
                        takesArguments
                                ? "Move the comment to a line of its own."
                                : "Add a semicolon before the comment.")
                .stoppingLoad(!swallows)
                .alsoAt(cursor.peek().range(), "this joins the line above");
        int lineStart = file.lineStart(comment.line());
        String before = file.text().substring(lineStart, comment.start());
        String indent =
                before.substring(0, before.length() - before.stripLeading().length());
        if (!takesArguments) {
            cursor.report(mistake.fixedBy(new TextEdit(end, end, ";")));
        } else if (statement.range().line() == comment.line()) {
            cursor.report(mistake.fixedBy(
                    new TextEdit(lineStart, lineStart, indent + comment.text() + file.lineBreak()),
                    new TextEdit(end, comment.end(), "")));
        } else {
            cursor.report(mistake);
        }
    }

    private void reportLimit(ScriptToken at, String message) {
        cursor.report(ScriptSyntaxError.of(
                        ScriptSyntaxError.Kind.LIMIT, at.range(), message, "Move a part into a function of its own.")
                .stoppingLoad(false));
    }
}
