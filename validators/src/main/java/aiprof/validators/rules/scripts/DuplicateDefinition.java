package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.Script;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.ScriptFolder;
import aiprof.validators.rule.FindingBuilder;
import java.util.HashMap;
import java.util.Map;

/** Two definitions with one name. */
final class DuplicateDefinition extends ScriptRule {
    DuplicateDefinition() {
        super("duplicate-definition");
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        Map<String, ScriptSymbol> seen = new HashMap<>();
        for (Script script : folder.program().scripts()) {
            for (ScriptSymbol symbol : script.definitions()) {
                ScriptSymbol first = seen.putIfAbsent(symbol.name(), symbol);
                if (first != null) {
                    reportPair(first, symbol, findings);
                } else if (folder.isInMod(placeOf(symbol))) {
                    folder.program()
                            .builtIns()
                            .named(symbol.name())
                            .ifPresent(hidden -> findings.warning(
                                            placeOf(symbol),
                                            "This hides the game's own %s %s from every script of the level.",
                                            hidden.isCallable() ? "command" : "variable",
                                            symbol.name())
                                    .help("Choose another name."));
                }
            }
        }
    }

    private static void reportPair(ScriptSymbol first, ScriptSymbol second, ScriptFindingCollector findings) {
        boolean onSecond = findings.folder().isInMod(placeOf(second));
        SourceRange own = placeOf(onSecond ? second : first);
        if (!findings.folder().isInMod(own)) {
            return;
        }
        FindingBuilder finding;
        if (first.isCallable() != second.isCallable()) {
            finding = findings.warning(
                    own,
                    "A function and a variable are both called %s. The one that loads later hides the other.",
                    first.name());
        } else if (!first.isCallable()) {
            finding = findings.warning(
                    own, "The variable %s is declared twice. The game keeps the one that loads first.", first.name());
        } else if (onSecond) {
            finding = findings.loadError(own, "The function %s is defined twice.", first.name());
        } else {
            finding = findings.error(
                    own,
                    "The function %s is defined again in a script that loads later. The game stops loading the level's scripts there.",
                    first.name());
        }
        finding.help("Rename or delete one of them. All scripts in a folder share their names.")
                .alsoAt(findings.at(placeOf(onSecond ? first : second)), "the other definition");
    }

    @Override
    void checkFunction(ResolvedScriptFunction function, ScriptFindingCollector findings) {
        function.redeclared()
                .forEach((again, first) -> findings.warning(
                                again.nameRange(),
                                "The variable %s is declared twice in one block, and the game refuses the second.",
                                again.name())
                        .help("Leave out var and the type to give it a new value.")
                        .alsoAt(findings.at(first.nameRange()), "the first declaration"));
    }

    private static SourceRange placeOf(ScriptSymbol symbol) {
        return symbol.definition().orElseThrow();
    }
}
