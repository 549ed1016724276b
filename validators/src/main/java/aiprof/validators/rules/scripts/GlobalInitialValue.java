package aiprof.validators.rules.scripts;

import aiprof.model.format.script.Script;
import aiprof.model.format.script.ScriptBuiltIn;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptExpression.Call;
import aiprof.model.format.script.ScriptExpression.Literal;
import aiprof.model.format.script.ScriptExpression.Name;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.format.script.ScriptType;
import aiprof.model.format.script.ScriptVariable;
import aiprof.model.workspace.ScriptFolder;
import aiprof.validators.rule.FindingBuilder;
import java.util.HashSet;
import java.util.Set;

/** A global variable whose initial value the game cannot work out while it loads. */
final class GlobalInitialValue extends ScriptRule {
    GlobalInitialValue() {
        super("global-initial-value");
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        Set<String> loaded = new HashSet<>();
        for (Script script : folder.program().scripts()) {
            for (ScriptSymbol symbol : script.definitions()) {
                if (symbol instanceof ScriptVariable variable
                        && variable.initialValue() != null
                        && folder.isInMod(variable.nameRange())) {
                    check(variable, variable.initialValue(), loaded, findings);
                }
                loaded.add(symbol.name());
            }
        }
    }

    private static void check(
            ScriptVariable variable, ScriptExpression value, Set<String> loaded, ScriptFindingCollector findings) {
        if (value instanceof Call call) {
            findings.warning(
                            call.range(),
                            "The game makes no calls while it loads, so %s starts without this value.",
                            variable.name())
                    .help("Assign it at the start of main.");
        } else if (value instanceof Literal literal) {
            checkType(variable, value, literal.type(), findings);
        } else if (value instanceof Name name) {
            checkName(variable, name, loaded, findings);
        } else if (!(value instanceof ScriptExpression.Binary binary)
                || binary.isSum()
                || variable.type() != ScriptType.BOOL) {
            value.parts().forEach(part -> check(variable, part, loaded, findings));
        }
    }

    private static void checkName(
            ScriptVariable variable, Name name, Set<String> loaded, ScriptFindingCollector findings) {
        ScriptSymbol symbol = findings.program().lookUp(name.text()).orElse(null);
        boolean text = variable.type() == ScriptType.STRING;
        if (symbol instanceof ScriptBuiltIn || (symbol != null && loaded.contains(name.text()))) {
            checkType(variable, name, symbol.type(), findings);
        } else if (symbol != null) {
            FindingBuilder finding = text
                    ? findings.error(
                            name.range(),
                            "%s is not declared yet, so %s gets that name as its text.",
                            name.text(),
                            variable.name())
                    : findings.loadError(name.range(), "%s is not declared yet when this line loads.", name.text());
            finding.help("Declare it above this line, or assign %s in main.", variable.name());
            symbol.definition().ifPresent(place -> finding.alsoAt(findings.at(place), "declared later"));
        } else if (!findings.program().isComplete()) {
            findings.mayBeInOtherScripts(name.range());
        } else if (!text) {
            findings.loadError(
                            name.range(),
                            "Nothing is called %s, so it is a string, which %s cannot hold.",
                            name.text(),
                            variable.type().withArticle())
                    .help("Write a number, or a variable that is declared above.");
        }
    }

    private static void checkType(
            ScriptVariable variable, ScriptExpression value, ScriptType type, ScriptFindingCollector findings) {
        if (type.clashesWith(variable.type())) {
            findings.loadError(
                            value.range(),
                            "%s is %s, and cannot hold %s.",
                            variable.name(),
                            variable.type().withArticle(),
                            type.withArticle())
                    .help("Change the variable's type or its value.");
        }
    }
}
