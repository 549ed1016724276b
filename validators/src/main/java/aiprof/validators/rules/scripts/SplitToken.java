package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedFunction;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptExpression.Binary;
import aiprof.model.format.script.SyntaxMistake;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.ScriptFolder;
import org.jspecify.annotations.Nullable;

/** A name, a number or a subtraction that the game cuts into other tokens than its author meant. */
final class SplitToken extends ScriptRule {
    SplitToken() {
        super("split-token");
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindings findings) {
        findings.reportSyntax(SyntaxMistake.Kind.SPLIT_TOKEN);
    }

    @Override
    void checkFunction(ResolvedFunction function, ScriptFindings findings) {
        for (ResolvedFunction.Operand operand : function.operands()) {
            if (findings.program().isComplete()
                    && isHyphenated(operand.expression(), function)
                    && !isHyphenated(operand.parent(), function)) {
                SourceRange word = operand.expression().range();
                findings.error(
                                word,
                                "The game reads %s as a subtraction, not as one name.",
                                EnglishWords.quote(word.text()))
                        .help("Put it in double quotes.")
                        .fix(ScriptFindings.replacement(word, '"' + word.text() + '"', true));
            }
        }
    }

    /** Whether an expression is undeclared names with only hyphens between them. */
    static boolean isHyphenated(@Nullable ScriptExpression expression, ResolvedFunction function) {
        return expression instanceof Binary binary
                && binary.operator().equals("-")
                && binary.left().range().end() + 1 == binary.right().range().start()
                && function.isUndeclared(binary.right())
                && (function.isUndeclared(binary.left()) || isHyphenated(binary.left(), function));
    }
}
