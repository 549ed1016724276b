package aiprof.model.format.script;

import aiprof.model.format.script.ScriptToken.Kind;
import aiprof.model.format.script.TokenCursor.Abandoned;
import aiprof.model.source.SourceRange;
import java.util.List;
import java.util.Optional;

/** Parses the declarations of variables and parameters, and the names that definitions give. */
final class VariableDeclarationParser {
    private final TokenCursor cursor;
    private final ExpressionParser expressions;

    VariableDeclarationParser(TokenCursor cursor, ExpressionParser expressions) {
        this.cursor = cursor;
        this.expressions = expressions;
    }

    boolean atVariableWithoutKeyword() {
        return cursor.peek().asType().isPresent()
                && cursor.peek(1).kind() == Kind.NAME
                && (cursor.peek(2).is("=") || cursor.peek(2).is(";"));
    }

    /** A variable whose type and name can be read is declared, whatever follows them. */
    ScriptVariable variable() {
        int start = cursor.index();
        ScriptToken first = cursor.peek();
        if (!cursor.accept("var")) {
            cursor.report(ScriptSyntaxError.grammar(
                            first.range(), "A variable's declaration begins with var.", "Write var before the type.")
                    .replacedBy("var " + first.text()));
        }
        ScriptVariable declared = typedName("var int count = 0;");
        ScriptExpression value = null;
        try {
            value = cursor.accept("=") ? expressions.parseEnclosed() : null;
            if (!cursor.peek().is(";") && cursor.atLineStart()) {
                cursor.reportMissing(
                        ";",
                        "A variable's declaration needs a semicolon, even at the end of a line.",
                        "Add a semicolon.");
            } else if (!cursor.accept(";")) {
                throw cursor.expected("';'", "Declare one variable at a time, as in var int count = 0;.");
            }
        } catch (Abandoned reported) {
            cursor.skipStatement(start);
            value = new ScriptExpression.Unreadable(declared.nameRange());
        }
        return new ScriptVariable(declared.name(), declared.type(), declared.nameRange(), value);
    }

    /** A type and a name. Where only the type is wrong, the variable is declared as void, which no rule judges. */
    ScriptVariable typedName(String example) {
        ScriptToken first = cursor.peek();
        Optional<ScriptType> type = first.asType();
        if (type.isPresent()) {
            cursor.next();
        } else {
            Abandoned missing = cursor.expected("a type", "Write int, float, bool or string, as in " + example + ".");
            if (first.kind() != Kind.NAME) {
                throw missing;
            }
            if (cursor.peek(1).kind() == Kind.NAME && !first.endsLine()) {
                cursor.next();
            }
        }
        SourceRange name = name();
        expressions.declare(name.text());
        return new ScriptVariable(name.text(), type.orElse(ScriptType.VOID), name, null);
    }

    SourceRange name() {
        ScriptToken first = cursor.peek();
        String help = "A name has only letters, digits and _. It cannot begin with a digit, or with f and a digit.";
        ScriptLiteralParser words = new ScriptLiteralParser(cursor);
        if (words.isSplitName(second -> true)) {
            List<ScriptToken> pieces = words.readWord();
            SourceRange word = cursor.from(first.range());
            cursor.report(ScriptSyntaxError.of(
                    ScriptSyntaxError.Kind.SPLIT_TOKEN, word, ScriptLiteralParser.describeSplit(word, pieces), help));
            return word;
        }
        if (first.kind() != Kind.NAME) {
            throw cursor.expected(
                    "a name",
                    first.kind() == Kind.KEYWORD ? first.quoted() + " is a keyword. Choose another name." : help);
        }
        return cursor.next().range();
    }

    void reportStraySemicolon(ScriptToken semicolon) {
        cursor.report(ScriptSyntaxError.grammar(
                        semicolon.range(), "This semicolon ends no statement.", "Delete the semicolon.")
                .replacedBy(""));
    }
}
