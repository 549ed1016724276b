package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptBuiltIn;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.source.SourceRange;
import org.jspecify.annotations.Nullable;

/** A command or variable that a shipping build may lack. */
final class DeveloperOnly extends ScriptRule {
    DeveloperOnly() {
        super("developer-only");
    }

    @Override
    void checkFunction(ResolvedScriptFunction function, ScriptFindingCollector findings) {
        for (ResolvedScriptFunction.Operand operand : function.operands()) {
            if (operand.expression() instanceof ScriptExpression.Name name
                    && !(operand.parent() instanceof ScriptExpression.Call)) {
                check(
                        function.symbolOf(name)
                                .filter(symbol -> !symbol.isCallable())
                                .orElse(null),
                        name.range(),
                        findings);
            }
        }
    }

    @Override
    void checkCall(ScriptCallSite call, ResolvedScriptFunction caller, ScriptFindingCollector findings) {
        check(call.command().orElse(null), call.nameRange(), findings);
    }

    private static void check(@Nullable ScriptSymbol symbol, SourceRange range, ScriptFindingCollector findings) {
        if (symbol instanceof ScriptBuiltIn builtIn && builtIn.has(ScriptBuiltIn.Trait.DEVELOPER)) {
            findings.note(
                            range,
                            "Only developer builds are known to have %s. The retail Windows game keeps some such names, and the Mac game does not.",
                            builtIn.name())
                    .help("Try it in each game that the mod is for. Declaring it in aiprof.toml ends this note.");
        }
    }
}
