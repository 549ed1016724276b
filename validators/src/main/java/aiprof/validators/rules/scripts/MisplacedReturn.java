package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptStatement;
import aiprof.model.format.script.ScriptType;

/** A {@code return} that does not do what it does in other languages. */
final class MisplacedReturn extends ScriptRule {
    MisplacedReturn() {
        super("misplaced-return");
    }

    @Override
    void checkFunction(ResolvedScriptFunction function, ScriptFindingCollector findings) {
        for (ResolvedScriptFunction.Step step : function.steps()) {
            if (!(step.statement() instanceof ScriptStatement.Return exit)) {
                continue;
            }
            ScriptExpression value = exit.value();
            if (step.isConditional()) {
                findings.error(
                                exit.range(),
                                "A return inside an if or else ends %s whether or not the branch is taken.%s",
                                function.function().name(),
                                value == null ? "" : " Its value is then not worked out, which can crash the caller.")
                        .help(
                                value == null
                                        ? "Put the rest of the function in an else instead."
                                        : "Set a global variable in each branch, and return it at the end.");
            } else if (value != null
                    && function.function().type() == ScriptType.VOID
                    && value.range().line() > exit.range().line()) {
                findings.warning(exit.range(), "The game takes the next line for this return's value, and so runs it.")
                        .help("Write return;.")
                        .fix(ScriptFindingCollector.replacement(exit.range(), "return;", false))
                        .alsoAt(findings.at(value.range()), "this runs");
            }
        }
    }
}
