package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptExpression.Binary;
import aiprof.model.format.script.ScriptSyntaxError;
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
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        findings.reportSyntax(ScriptSyntaxError.Kind.SPLIT_TOKEN);
    }

    @Override
    void checkFunction(ResolvedScriptFunction function, ScriptFindingCollector findings) {
        for (ResolvedScriptFunction.Operand operand : function.operands()) {
            if (findings.program().isComplete()
                    && isHyphenated(operand.expression(), function)
                    && !isHyphenated(operand.parent(), function)) {
                SourceRange word = operand.expression().range();
                findings.error(
                                word,
                                "The game reads %s as a subtraction, not as one name.",
                                EnglishWords.quote(word.text()))
                        .help("Put it in double quotes.")
                        .fix(ScriptFindingCollector.replacement(word, '"' + word.text() + '"', true));
            }
        }
    }

    /** Whether an expression is undeclared names with only hyphens between them. */
    static boolean isHyphenated(@Nullable ScriptExpression expression, ResolvedScriptFunction function) {
        return expression instanceof Binary binary
                && binary.operator().equals("-")
                && binary.left().range().end() + 1 == binary.right().range().start()
                && function.isUndeclared(binary.right())
                && (function.isUndeclared(binary.left()) || isHyphenated(binary.left(), function));
    }
}
