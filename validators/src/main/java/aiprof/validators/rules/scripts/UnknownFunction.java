package aiprof.validators.rules.scripts;

import aiprof.model.format.script.LevelScriptProgram;
import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptBuiltIn;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptExpression.Name;
import aiprof.model.format.script.ScriptStatement;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.source.SpellingSuggester;
import aiprof.validators.rule.FindingBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A call of something that is no function and no command. */
final class UnknownFunction extends ScriptRule {
    /** A shorter name may be near a command's by chance. */
    private static final int TELLING_LENGTH = 7;

    private static final Pattern MISSPELT_SLEEP = Pattern.compile("(?i)sl+e+p+(_?f?\\d+)?");

    private static final Map<String, String> FOREIGN_WORDS = Map.of(
            "wait", "Did you mean sleep?",
            "delay", "Did you mean sleep?",
            "print", "Did you mean dprint or dmsg?",
            "elseif", "Write else if.",
            "elif", "Write else if.");

    private static final List<String> STATEMENT_WORDS = List.of("sleep", "return", "fork", "schedule");

    UnknownFunction() {
        super("unknown-function");
    }

    @Override
    void checkCall(ScriptCallSite call, ResolvedScriptFunction caller, ScriptFindingCollector findings) {
        ScriptSymbol callee = call.callee();
        if (callee != null && !callee.isCallable()) {
            reportVariable(call, findings);
        } else if (callee == null && isSurelyUnknown(call.call().callee(), findings)) {
            boolean evenUntaken = call.conditional()
                    && call.call().bare()
                    && !call.arguments().isEmpty();
            suggest(
                    findings.error(
                            call.nameRange(),
                            "There is no function or command %s. The thread stops here%s.",
                            call.name(),
                            evenUntaken ? ", even when the branch is not taken" : ""),
                    call.call().callee(),
                    findings);
        }
    }

    private static void reportVariable(ScriptCallSite call, ScriptFindingCollector findings) {
        FindingBuilder finding = findings.error(
                        call.nameRange(), "%s is a variable, not a command. The thread stops here.", call.name())
                .help("Set it with =, as in %s = 1;.", call.name());
        if (call.arguments().size() == 1
                && call.call().bare()
                && call.statement() instanceof ScriptStatement.Evaluation) {
            finding.fix(ScriptFindingCollector.replacement(
                    call.call().range(),
                    call.name() + " = " + call.arguments().get(0).range().text(),
                    false));
        }
    }

    @Override
    void checkFunction(ResolvedScriptFunction function, ScriptFindingCollector findings) {
        for (ResolvedScriptFunction.Operand operand : function.operands()) {
            if (operand.standsAlone() && operand.expression() instanceof Name name) {
                if (function.symbolOf(name)
                        .filter(symbol -> !symbol.isCallable())
                        .isPresent()) {
                    findings.warning(name.range(), "The variable %s stands alone, which does nothing.", name.text())
                            .help("Give it a value with =, or delete the line.");
                } else if (function.isUndeclared(name) && isSurelyUnknown(name, findings)) {
                    suggest(
                            findings.warning(
                                    name.range(),
                                    "There is no function or command %s, so this line does nothing.",
                                    name.text()),
                            name,
                            findings);
                }
            }
        }
    }

    /** Where some of the level's scripts are missing, only a misspelt command is sure. */
    private static boolean isSurelyUnknown(Name name, ScriptFindingCollector findings) {
        boolean sure = findings.program().isComplete()
                || MISSPELT_SLEEP.matcher(name.text()).matches()
                || (name.text().length() >= TELLING_LENGTH
                        && findings.nearest(
                                        name.text(),
                                        () -> findings.program().builtIns().all().stream()
                                                .map(ScriptBuiltIn::name)
                                                .toList())
                                .filter(command -> command.regionMatches(true, 0, name.text(), 0, 2)
                                        && !name.text().startsWith(command))
                                .isPresent());
        if (!sure) {
            findings.mayBeInOtherScripts(name.range());
        }
        return sure;
    }

    private static void suggest(FindingBuilder finding, Name name, ScriptFindingCollector findings) {
        String typed = name.text();
        Optional<String> spaced = withMissingSpace(typed, findings.program());
        if (FOREIGN_WORDS.containsKey(typed)) {
            finding.help(FOREIGN_WORDS.get(typed));
        } else if (spaced.isPresent()) {
            finding.help(SpellingSuggester.didYouMean(spaced.get()))
                    .fix(ScriptFindingCollector.replacement(name.range(), spaced.get(), false));
        } else {
            ScriptFindingCollector.suggest(
                    finding,
                    name.range(),
                    findings.nearest(
                            typed,
                            () -> Stream.concat(findings.names(true).stream(), STATEMENT_WORDS.stream())
                                    .toList()),
                    "Define it in one of the folder's scripts. If a patched engine has it, declare it in aiprof.toml.");
        }
    }

    /** A command that was run together with its argument, where that argument is plain to see. */
    private static Optional<String> withMissingSpace(String typed, LevelScriptProgram program) {
        Matcher joined = Pattern.compile("(sleep(?=_?f?\\d+$)|dprint)_?(\\w+)").matcher(typed);
        if (joined.matches()) {
            return Optional.of(joined.group(1) + " " + joined.group(2));
        }
        int last = Math.max(0, typed.lastIndexOf('_'));
        return program.builtIns()
                .named(typed.substring(0, last))
                .filter(command -> command.choicesAt(0).contains(typed.substring(last + 1)))
                .map(command -> command.name() + " " + typed.substring(last + 1));
    }
}
