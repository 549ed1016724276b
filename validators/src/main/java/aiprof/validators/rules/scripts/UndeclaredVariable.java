package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptExpression.Binary;
import aiprof.model.format.script.ScriptExpression.Name;
import aiprof.model.format.script.ScriptType;
import aiprof.validators.rule.FindingBuilder;
import java.util.Optional;
import java.util.stream.Stream;

/** A name that is used as a variable, and that nothing declares. The game takes it for a string. */
final class UndeclaredVariable extends ScriptRule {
    UndeclaredVariable() {
        super("undeclared-variable");
    }

    @Override
    void checkFunction(ResolvedScriptFunction function, ScriptFindingCollector findings) {
        for (ResolvedScriptFunction.Operand operand : function.operands()) {
            ScriptExpression parent = operand.parent();
            if (operand.standsAlone()
                    || parent instanceof ScriptExpression.Parenthesized
                    || !function.isUndeclared(operand.expression())) {
                continue;
            }
            Name name = (Name) operand.expression().unwrapped();
            if (!findings.program().isComplete()) {
                findings.mayBeInOtherScripts(name.range());
            } else if (!SplitToken.isHyphenated(parent, function)) {
                report(name, operand, function, findings)
                        .ifPresent(finding -> ScriptFindingCollector.suggest(
                                finding,
                                name.range(),
                                findings.nearest(
                                        name.text(),
                                        () -> Stream.concat(
                                                        function.locals().keySet().stream(),
                                                        findings.names(false).stream())
                                                .filter(other -> !other.equals(name.text()))
                                                .distinct()
                                                .toList()),
                                function.hasLocal(name.text())
                                        ? "A local variable lives from its declaration to the end of its block."
                                        : "Declare it at the top of a script, as in var int " + name.text()
                                                + " = 0;."));
            }
        }
    }

    private static Optional<FindingBuilder> report(
            Name name,
            ResolvedScriptFunction.Operand operand,
            ResolvedScriptFunction function,
            ScriptFindingCollector findings) {
        ScriptExpression parent = operand.parent();
        if (operand.isAssignedTo()) {
            return Optional.of(findings.error(
                    name.range(), "There is no variable %s, so this assignment does nothing.", name.text()));
        }
        if (parent instanceof ScriptExpression.Not || (parent instanceof Binary binary && !binary.isAssignment())) {
            return Optional.of(findings.warning(
                    name.range(),
                    "There is no variable %s. The game takes it for a string, so the result means nothing.",
                    name.text()));
        }
        return TypeMismatch.neededBy(operand, function)
                .filter(type -> type != ScriptType.STRING)
                .map(type -> findings.error(
                        name.range(),
                        "There is no variable %s, so the game takes it for a string. %s",
                        name.text(),
                        TypeMismatch.consequence(operand)));
    }
}
