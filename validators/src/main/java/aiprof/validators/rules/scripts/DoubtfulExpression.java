package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptExpression.Binary;
import aiprof.model.format.script.ScriptFunction;
import aiprof.model.format.script.ScriptStatement;
import aiprof.model.format.script.ScriptType;
import aiprof.model.profile.Reference;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.Fix;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import aiprof.model.workspace.ScriptFolder;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** An expression that is legal, but that the game works out differently from how it reads. */
final class DoubtfulExpression extends ScriptRule {
    DoubtfulExpression() {
        super("doubtful-expression");
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        Set<ScriptFunction> calledByScripts = folder.program()
                .calls()
                .flatMap(call -> call.function().stream())
                .collect(Collectors.toSet());
        for (ResolvedScriptFunction function : folder.modFunctions()) {
            Supplier<Boolean> calledByGame = () -> !calledByScripts.contains(function.function())
                    || !folder.usesByObjects(Reference.Target.function(
                                    function.function().name()))
                            .isEmpty();
            Set<SourceRange> regrouped = new HashSet<>();
            for (ResolvedScriptFunction.Operand operand : function.operands()) {
                if (operand.standsAlone() && isOnlyAValue(operand.expression(), function)) {
                    findings.warning(
                                    operand.expression().range(),
                                    "This value stands alone, so nothing is done with it.")
                            .help("Assign it with =, or put the missing if, sleep or command before it.");
                }
                if (!(operand.expression() instanceof Binary binary)) {
                    continue;
                }
                if (binary.isAssignment() && operand.statement() instanceof ScriptStatement.If) {
                    findings.warning(binary.operatorRange(), "In a condition, = assigns the value and then tests it.")
                            .help("To compare, write eq.")
                            .fix(new Fix(
                                    "Write eq",
                                    false,
                                    binary.range().file(),
                                    List.of(new TextEdit(
                                            binary.left().range().end(),
                                            binary.right().range().start(),
                                            " eq "))));
                } else if (isRegrouped(binary)
                        && regrouped.add(operand.statement().range())) {
                    findings.warning(
                                    binary.operatorRange(),
                                    "The game groups this as %s.",
                                    EnglishWords.quote(grouped(binary)))
                            .help("Put parentheses around the parts that belong together.");
                } else if (binary.isSumOrComparison()) {
                    checkStrings(binary, function, calledByGame, findings);
                }
            }
        }
    }

    /** A name alone has its own rule, and so has one with a hyphen. */
    private static boolean isOnlyAValue(ScriptExpression statement, ResolvedScriptFunction function) {
        ScriptExpression value = statement.unwrapped();
        return value instanceof ScriptExpression.Literal
                || (value instanceof Binary binary
                        && !binary.isAssignment()
                        && !SplitToken.isHyphenated(binary, function));
    }

    /** Whether {@code and} meets {@code or}, or either of them is bound tighter than a sum or a comparison. */
    private static boolean isRegrouped(Binary binary) {
        return !binary.isAssignment()
                && binary.parts().stream()
                        .anyMatch(part -> part instanceof Binary inner
                                && inner.isLogical()
                                && !inner.operator().equals(binary.operator()));
    }

    private static String grouped(Binary binary) {
        return side(binary.left()) + " " + binary.operator() + " " + side(binary.right());
    }

    private static String side(ScriptExpression part) {
        return part instanceof Binary inner && inner.isLogical()
                ? "(" + grouped(inner) + ")"
                : part.range().text().replaceAll("\\s+", " ");
    }

    private static void checkStrings(
            Binary binary,
            ResolvedScriptFunction function,
            Supplier<Boolean> calledByGame,
            ScriptFindingCollector findings) {
        List<ScriptType> types = binary.parts().stream()
                .flatMap(part -> function.typeOf(part).stream())
                .toList();
        if (types.size() < 2 || !types.contains(ScriptType.STRING)) {
            return;
        }
        if (!binary.isEquality() || types.get(0) != types.get(1)) {
            findings.warning(
                            binary.operatorRange(),
                            "With a string, %s works on its address, so the result means nothing.",
                            binary.operator())
                    .help("A string can only be compared with another, by eq or ne.");
            return;
        }
        function.function().parameters().stream()
                .limit(1)
                .filter(name -> binary.parts().stream()
                                .anyMatch(part -> function.symbolOf(part).equals(Optional.of(name)))
                        && calledByGame.get())
                .forEach(name -> findings.warning(
                                binary.range(),
                                "A name that the game passes in, as it does %s, never equals a string of the script.",
                                name.name())
                        .help("Use chr_is_player(%s), or give each character a function of its own.", name.name()));
    }
}
