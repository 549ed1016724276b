package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptExpression.Name;
import aiprof.model.format.script.ScriptSymbol;
import java.util.stream.Stream;

/** Something that looks like a call, but that the game does not make. */
final class CallNotMade extends ScriptRule {
    CallNotMade() {
        super("call-not-made");
    }

    @Override
    void checkFunction(ResolvedScriptFunction function, ScriptFindingCollector findings) {
        for (ResolvedScriptFunction.Operand operand : function.operands()) {
            if (operand.expression() instanceof Name name
                    && !(operand.parent() instanceof ScriptExpression.Call)
                    && function.callOf(name).isEmpty()
                    && function.symbolOf(name).filter(ScriptSymbol::isCallable).isPresent()) {
                if (operand.isAssignedTo()) {
                    findings.warning(
                                    name.range(),
                                    "%s is not a variable, so this assignment fails, and nothing is called.",
                                    name.text())
                            .help("Leave out the =, and give the value as an argument.");
                } else {
                    findings.error(
                                    name.range(),
                                    "%s is not called. Without parentheses, a call must end its line, with no semicolon.",
                                    name.text())
                            .help("Write %s().", name.text())
                            .fix(ScriptFindingCollector.replacement(name.range(), name.text() + "()", true));
                }
            }
        }
    }

    @Override
    void checkCall(ScriptCallSite call, ResolvedScriptFunction caller, ScriptFindingCollector findings) {
        call.call().arguments().stream()
                .flatMap(CallNotMade::outermostCalls)
                .findFirst()
                .ifPresent(inner -> findings.error(
                                inner.range(),
                                "A function holds one call at a time, so %s takes the place of %s, which never runs.",
                                inner.callee().text(),
                                call.name())
                        .help(
                                "Store the result of %s in a variable first.",
                                inner.callee().text()));
    }

    private static Stream<ScriptExpression.Call> outermostCalls(ScriptExpression expression) {
        return expression instanceof ScriptExpression.Call call
                ? Stream.of(call)
                : expression.parts().stream().flatMap(CallNotMade::outermostCalls);
    }
}
