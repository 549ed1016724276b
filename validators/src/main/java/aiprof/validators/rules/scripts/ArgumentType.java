package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptArgument;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptParameter;
import aiprof.model.format.script.ScriptType;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.ScriptFolder;
import aiprof.validators.rule.FindingBuilder;
import java.util.List;
import java.util.Objects;

/** Arguments that fit no form of a command or a function. */
final class ArgumentType extends ScriptRule {
    ArgumentType() {
        super("argument-type");
    }

    /** The game's own scripts may call a function whose parameters the mod has changed. */
    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        folder.program()
                .calls()
                .filter(call -> call.fitsNoForm() && !folder.isInMod(call.nameRange()))
                .forEach(call -> call.function()
                        .filter(function -> folder.isInMod(function.nameRange()))
                        .ifPresent(function -> findings.error(
                                        function.nameRange(),
                                        "One of the game's scripts calls %s with arguments that these parameters refuse. Its thread stops there.",
                                        function.name())
                                .help("Keep the types of the game's own parameters.")
                                .alsoAt(findings.at(call.call().range()), "called here")));
    }

    @Override
    void checkCall(ScriptCallSite call, ResolvedScriptFunction caller, ScriptFindingCollector findings) {
        if (!call.fitsNoForm()) {
            return;
        }
        int index = call.forms().stream().mapToInt(call::firstMisfit).max().orElseThrow();
        ScriptArgument argument = call.arguments().get(index);
        List<ScriptParameter> wanted = call.forms().stream()
                .filter(form -> call.firstMisfit(form) == index)
                .map(form -> form.get(index))
                .distinct()
                .toList();
        ScriptType given = argument.type().orElse(wanted.get(0).type());
        boolean wrongValue = wanted.stream().anyMatch(parameter -> given.passesAs(parameter.type()));
        FindingBuilder finding = findings.error(
                argument.range(),
                "Argument %s of %s must be %s, not %s. The thread stops here.",
                index + 1,
                call.name(),
                EnglishWords.list(wanted.stream().map(ScriptParameter::describe).toList(), "or"),
                wrongValue ? argument.range().text() : given.withArticle());
        String usage =
                "The declaration is " + Objects.requireNonNull(call.callee()).signature() + ".";
        String text = argument.literal().map(ScriptExpression.Literal::text).orElse("");
        if (ArgumentQuoting.isVariableAsText(call, argument, caller, findings.program())) {
            ArgumentQuoting.suggestParentheses(finding, call, caller, findings.program());
        } else if (wrongValue && given == ScriptType.STRING) {
            ScriptFindingCollector.suggest(
                    finding,
                    argument.range(),
                    findings.nearest(text, () -> wanted.get(0).values()),
                    usage);
        } else if (given == ScriptType.FLOAT
                && text.matches("-?\\d+\\.0*")
                && wanted.stream().anyMatch(parameter -> parameter.type() == ScriptType.INT)) {
            finding.help(usage)
                    .fix(ScriptFindingCollector.replacement(
                            argument.range(), text.substring(0, text.indexOf('.')), true));
        } else if (given == ScriptType.STRING && text.matches("-?\\d+")) {
            finding.help(usage).fix(ScriptFindingCollector.replacement(argument.range(), text, true));
        } else {
            finding.help(hint(call, index) + usage);
        }
    }

    private static String hint(ScriptCallSite call, int index) {
        String role = call.roleAt(index);
        if (role.endsWith("-name")) {
            return "It takes the object's name, not its id. ";
        }
        return role.endsWith("-id") ? "It takes the object's id, not its name. " : "";
    }
}
