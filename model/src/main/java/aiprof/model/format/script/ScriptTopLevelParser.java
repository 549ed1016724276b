package aiprof.model.format.script;

import aiprof.model.format.script.ScriptToken.Kind;
import aiprof.model.format.script.TokenCursor.Abandoned;
import aiprof.model.source.SourceRange;
import java.util.ArrayList;
import java.util.List;

/** Parses the top level of a script: its functions and global variables. */
final class ScriptTopLevelParser {
    private static final int GAME_PARAMETERS = 8;

    private final TokenCursor cursor;
    private final ExpressionParser expressions;
    private final VariableDeclarationParser declarations;

    ScriptTopLevelParser(TokenCursor cursor) {
        this.cursor = cursor;
        this.expressions = new ExpressionParser(cursor);
        this.declarations = new VariableDeclarationParser(cursor, expressions);
    }

    List<ScriptSymbol> parseFile() {
        List<ScriptSymbol> definitions = new ArrayList<>();
        while (!cursor.atEnd()) {
            ScriptToken first = cursor.peek();
            try {
                if (first.is("var") || declarations.atVariableWithoutKeyword()) {
                    definitions.add(declarations.variable());
                } else if (first.is("func") || atFunctionWithoutKeyword()) {
                    definitions.add(function());
                } else if (cursor.accept(";")) {
                    declarations.reportStraySemicolon(first);
                } else {
                    throw outsideFunction(cursor.next());
                }
            } catch (Abandoned reported) {
                cursor.skipToDefinition();
            }
        }
        return List.copyOf(definitions);
    }

    private Abandoned outsideFunction(ScriptToken first) {
        if (first.kind() == Kind.UNREADABLE) {
            return new Abandoned();
        }
        return first.is("}")
                ? cursor.abandon(
                        first.range(),
                        "This brace closes nothing.",
                        "Delete it, or add the opening brace that is missing above.")
                : cursor.abandon(
                        first.range(),
                        first.quoted() + " stands outside any function, where only func and var can.",
                        "Move it into a function such as main. If it is in one, a brace above closes that too early.");
    }

    /** Whether a function's header begins here with its type, or with a word such as {@code function}. */
    private boolean atFunctionWithoutKeyword() {
        ScriptToken first = cursor.peek();
        return (first.asType().isPresent() && cursor.peek(1).kind() == Kind.NAME) || cursor.atMisspeltFunc();
    }

    private ScriptFunction function() {
        ScriptToken first = cursor.peek();
        if (!cursor.accept("func")) {
            boolean misspelt = first.kind() == Kind.NAME;
            cursor.report(ScriptSyntaxError.grammar(first.range(), "A function begins with func.", "Write func.")
                    .replacedBy(misspelt ? "func" : "func " + first.text()));
            if (misspelt) {
                cursor.next();
            }
        }
        ScriptType type = resultType();
        SourceRange name = declarations.name();
        List<ScriptVariable> parameters = new ArrayList<>();
        boolean soundHeader = readParameters(parameters);
        if (cursor.peek().is(";")) {
            declarations.reportStraySemicolon(cursor.next());
        }
        ScriptToken brace = cursor.peek();
        if (!cursor.accept("{") && soundHeader) {
            cursor.expected("'{'", "Put the function's statements in braces.");
        }
        ScriptStatement.Block body = new StatementParser(cursor, expressions, type).blockAfter(brace);
        return new ScriptFunction(
                name.text(), type, name, List.copyOf(parameters), body, cursor.from(first.range()), soundHeader);
    }

    private ScriptType resultType() {
        ScriptToken first = cursor.peek();
        if (first.kind() == Kind.NAME && !first.endsLine() && cursor.peek(1).kind() == Kind.NAME) {
            cursor.expected("a type", "Write void, int, float, bool or string. A function's name has no spaces.");
            cursor.next();
        } else if (first.asType().isPresent()) {
            cursor.next();
        }
        return first.asType().orElse(ScriptType.VOID);
    }

    /** Returns whether they could all be read. */
    private boolean readParameters(List<ScriptVariable> parameters) {
        int start = cursor.index();
        if (!cursor.accept("(")) {
            return true;
        }
        try {
            if (!cursor.peek().is(")") && !cursor.accept("void")) {
                do {
                    parameters.add(declarations.typedName("(string name)"));
                } while (cursor.accept(","));
            }
            if (!cursor.accept(")")) {
                throw cursor.expected("',' or ')'", "Write the parameters as in (string name, int count).");
            }
        } catch (Abandoned reported) {
            cursor.skipStatement(start);
            return false;
        }
        if (parameters.size() > GAME_PARAMETERS) {
            cursor.report(ScriptSyntaxError.of(
                            ScriptSyntaxError.Kind.LIMIT,
                            parameters.get(GAME_PARAMETERS).nameRange(),
                            "This is a ninth parameter. The game has room for 8, and more overwrite its memory.",
                            "Pass the rest in global variables.")
                    .stoppingLoad(false));
        }
        return parameters.stream().noneMatch(parameter -> parameter.type() == ScriptType.VOID);
    }
}
