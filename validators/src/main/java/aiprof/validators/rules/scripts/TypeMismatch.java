package aiprof.validators.rules.scripts;

import aiprof.model.format.script.LevelScriptProgram;
import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ResolvedScriptFunction.Operand;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptExpression.Binary;
import aiprof.model.format.script.ScriptFunction;
import aiprof.model.format.script.ScriptStatement;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.format.script.ScriptType;
import aiprof.model.source.SourceRange;
import aiprof.validators.rule.FindingBuilder;
import java.util.Optional;

/** A value of a type that its place cannot take. */
final class TypeMismatch extends ScriptRule {
    TypeMismatch() {
        super("type-mismatch");
    }

    @Override
    void checkFunction(ResolvedScriptFunction function, ScriptFindingCollector findings) {
        for (Operand operand : function.operands()) {
            ScriptExpression expression = operand.expression();
            if (expression instanceof Binary binary && binary.isSumOrComparison()) {
                checkNumbers(binary, function, findings);
            }
            if (!(operand.parent() instanceof ScriptExpression.Parenthesized)) {
                function.typeOf(expression).ifPresent(type -> checkPlace(operand, type, function, findings));
                function.callOf(expression).ifPresent(call -> checkResult(call, operand, function, findings));
            }
            if (operand.isAssignedTo()
                    && !(expression.unwrapped() instanceof ScriptExpression.Name)
                    && !(expression instanceof ScriptExpression.Unreadable)) {
                findings.error(expression.range(), "Only a variable can be assigned to.")
                        .help("To compare, write eq.");
            }
        }
    }

    /** The type that the statement, or the variable assigned to, needs of an operand. */
    static Optional<ScriptType> neededBy(Operand operand, ResolvedScriptFunction function) {
        ScriptStatement statement = operand.statement();
        if (operand.parent() != null) {
            return operand.parent() instanceof Binary binary && binary.isAssignment() && !operand.isAssignedTo()
                    ? function.typeOf(binary.left())
                    : Optional.empty();
        }
        if (statement instanceof ScriptStatement.Declaration declaration) {
            return Optional.of(declaration.variable().type()).filter(type -> type != ScriptType.VOID);
        }
        if (statement instanceof ScriptStatement.Return) {
            return Optional.of(function.function().type()).filter(type -> type != ScriptType.VOID);
        }
        boolean isTime = statement instanceof ScriptStatement.Sleep
                || (statement instanceof ScriptStatement.Schedule schedule
                        && !schedule.call().range().equals(operand.expression().range()));
        return isTime
                ? Optional.of(ScriptType.INT)
                : Optional.of(ScriptType.BOOL).filter(unused -> statement instanceof ScriptStatement.If);
    }

    static String consequence(Operand operand) {
        if (operand.parent() != null || operand.statement() instanceof ScriptStatement.Return) {
            return "The result is junk.";
        }
        return operand.statement() instanceof ScriptStatement.Sleep
                ? "The thread sleeps almost for ever."
                : "The thread stops here.";
    }

    private static void checkPlace(
            Operand operand, ScriptType type, ResolvedScriptFunction function, ScriptFindingCollector findings) {
        ScriptType needed = neededBy(operand, function).orElse(type);
        SourceRange range = operand.expression().range();
        ScriptStatement statement = operand.statement();
        boolean whole = operand.parent() == null && needed != type && type != ScriptType.BOOL;
        if (whole && statement instanceof ScriptStatement.If && type != ScriptType.INT) {
            findings.error(
                            range,
                            "A condition must be an int or a bool, and this is %s. %s",
                            type.withArticle(),
                            consequence(operand))
                    .help("Compare it with something.");
        } else if (whole
                && (statement instanceof ScriptStatement.Sleep || statement instanceof ScriptStatement.Schedule)) {
            findings.error(range, "This must be an int, and it is %s. %s", type.withArticle(), consequence(operand))
                    .help("Write a whole number. Times are in frames, of which 60 make a second.");
        } else if (type.clashesWith(needed)) {
            findings.error(
                            range,
                            "This is %s, where %s is needed. %s",
                            type.withArticle(),
                            needed.withArticle(),
                            consequence(operand))
                    .help("Nothing converts between strings and numbers. Change the value or the type.");
        }
    }

    private static void checkNumbers(Binary binary, ResolvedScriptFunction function, ScriptFindingCollector findings) {
        ScriptType left = function.typeOf(binary.left()).orElse(ScriptType.STRING);
        ScriptType right = function.typeOf(binary.right()).orElse(ScriptType.STRING);
        if (left != ScriptType.STRING
                && right != ScriptType.STRING
                && (left == ScriptType.FLOAT) != (right == ScriptType.FLOAT)) {
            FindingBuilder finding = findings.error(
                            binary.right().range(),
                            "Operators convert nothing, so the game misreads the bits of this %s as %s.",
                            right,
                            left.withArticle())
                    .help("Give both sides one type, as in 1.0 for 1. An assignment converts between them.");
            ScriptExpression whole = left == ScriptType.FLOAT ? binary.right() : binary.left();
            if (whole instanceof ScriptExpression.Literal literal && literal.type() == ScriptType.INT) {
                finding.fix(ScriptFindingCollector.replacement(literal.range(), literal.text() + ".0", true));
            }
        }
    }

    private static void checkResult(
            ScriptCallSite call, Operand operand, ResolvedScriptFunction function, ScriptFindingCollector findings) {
        boolean used = operand.parent() == null
                ? neededBy(operand, function).isPresent()
                : !(operand.parent() instanceof ScriptExpression.Call);
        ScriptSymbol callee = call.callee();
        if (used && callee != null && callee.isCallable() && !returnsValue(callee, findings.program())) {
            findings.error(
                            call.nameRange(),
                            "%s returns no value, so what the game uses here is undefined.",
                            call.name())
                    .help(
                            callee instanceof ScriptFunction
                                    ? "Give the function a type and a return, or use a global variable."
                                    : "Call it on a line of its own.");
        }
    }

    private static boolean returnsValue(ScriptSymbol callee, LevelScriptProgram program) {
        return callee.type() != ScriptType.VOID
                && (!(callee instanceof ScriptFunction function)
                        || !program.isFullyRead()
                        || program.resolved(function).returnsValue());
    }
}
