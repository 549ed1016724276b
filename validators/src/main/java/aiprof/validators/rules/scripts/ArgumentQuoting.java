package aiprof.validators.rules.scripts;

import aiprof.model.format.script.LevelScriptProgram;
import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptArgument;
import aiprof.model.format.script.ScriptBuiltIn;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.format.script.ScriptType;
import aiprof.model.format.script.ScriptVariable;
import aiprof.model.source.EnglishWords;
import aiprof.validators.rule.FindingBuilder;
import java.util.List;
import java.util.stream.Collectors;

/** A name that is passed as text where its value was meant, or the reverse. */
final class ArgumentQuoting extends ScriptRule {
    ArgumentQuoting() {
        super("argument-quoting");
    }

    @Override
    void checkCall(ScriptCallSite call, ResolvedScriptFunction caller, ScriptFindingCollector findings) {
        for (int index = 0; index < call.arguments().size(); index++) {
            ScriptArgument argument = call.arguments().get(index);
            ScriptSymbol symbol = caller.symbolOf(argument.expression()).orElse(null);
            if (symbol != null
                    && (symbol.isCallable() || (symbol instanceof ScriptBuiltIn && takesOnlyText(call, index)))) {
                String quoted = '"' + symbol.name() + '"';
                findings.error(
                                argument.range(),
                                symbol.isCallable()
                                        ? "%s is the name of a function or command, so the thread stops here."
                                        : "%s is one of the game's variables, so its value is passed instead of this name.",
                                symbol.name())
                        .help("Write %s.", quoted)
                        .fix(ScriptFindingCollector.replacement(
                                argument.range(), quoted, symbol.type() == ScriptType.VOID));
            } else if (index < call.passed().size()
                    && call.callee() != null
                    && !call.runs("dprint")
                    && isVariableAsText(call, argument, caller, findings.program())) {
                suggestParentheses(
                        findings.warning(
                                argument.range(),
                                "Without parentheses, %s gets the text %s, not that variable's value.",
                                call.name(),
                                EnglishWords.quote(argument.range().text())),
                        call,
                        caller,
                        findings.program());
            }
        }
    }

    /** Whether an argument names a character or the like, which no variable of the game holds. */
    private static boolean takesOnlyText(ScriptCallSite call, int index) {
        return !call.fitsNoForm() && List.of("character", "ai").contains(call.roleAt(index));
    }

    static boolean isVariableAsText(
            ScriptCallSite call, ScriptArgument argument, ResolvedScriptFunction caller, LevelScriptProgram program) {
        return call.call().bare()
                && argument.literal()
                        .filter(ScriptExpression.Literal::isUnquotedString)
                        .isPresent()
                && (caller.hasLocal(argument.range().text())
                        || program.lookUp(argument.range().text()).orElse(null) instanceof ScriptVariable);
    }

    static void suggestParentheses(
            FindingBuilder finding, ScriptCallSite call, ResolvedScriptFunction caller, LevelScriptProgram program) {
        String rewritten = call.arguments().stream()
                .map(argument -> argument.string().isPresent() && !isVariableAsText(call, argument, caller, program)
                        ? '"' + argument.string().get() + '"'
                        : argument.range().text())
                .collect(Collectors.joining(", ", call.name() + "(", ")"));
        finding.help("Only a call in parentheses passes a variable's value.")
                .fix(ScriptFindingCollector.replacement(call.call().range(), rewritten, false));
    }
}
