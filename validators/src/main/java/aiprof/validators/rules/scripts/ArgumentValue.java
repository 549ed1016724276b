package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptArgument;
import aiprof.model.format.script.ScriptBuiltIn;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.format.script.ScriptType;
import aiprof.model.format.script.ScriptVariable;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.ScriptFolder;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An argument of the right type that the command can make nothing of. */
final class ArgumentValue extends ScriptRule {
    private static final int MOST_WORDS_LISTED = 12;
    private static final int ALARM_GROUPS = 32;

    ArgumentValue() {
        super("argument-value");
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        Set<SourceRange> set = new HashSet<>();
        for (ResolvedScriptFunction function : folder.program().functions()) {
            function.function().parameters().forEach(parameter -> set.add(parameter.nameRange()));
            function.operands().stream()
                    .filter(ResolvedScriptFunction.Operand::isAssignedTo)
                    .forEach(target -> function.symbolOf(target.expression())
                            .flatMap(ScriptSymbol::definition)
                            .ifPresent(set::add));
        }
        for (ResolvedScriptFunction function :
                folder.program().isFullyRead() ? folder.modFunctions() : List.<ResolvedScriptFunction>of()) {
            function.calls().stream()
                    .filter(call -> call.command().isPresent())
                    .flatMap(call -> call.passed().stream())
                    .forEach(argument -> {
                        if (function.symbolOf(argument.expression()).orElse(null) instanceof ScriptVariable variable
                                && variable.type() == ScriptType.STRING
                                && variable.initialValue() == null
                                && !set.contains(variable.nameRange())) {
                            findings.warning(
                                            argument.range(),
                                            "Nothing ever sets %s, so it holds no text at all. A command that reads it can crash the game.",
                                            variable.name())
                                    .help("Give it a value where it is declared.");
                        }
                    });
        }
    }

    @Override
    void checkCall(ScriptCallSite call, ResolvedScriptFunction caller, ScriptFindingCollector findings) {
        ScriptBuiltIn command = call.command().orElse(null);
        if (command == null) {
            return;
        }
        for (int index = 0; index < call.passed().size(); index++) {
            ScriptArgument argument = call.passed().get(index);
            if (argument.string().equals(Optional.of(""))) {
                findings.warning(
                                argument.range(),
                                "To the game, \"\" holds no text at all. A command that reads it can crash.")
                        .help("Write \" \" for an empty text, or leave the argument out.");
            } else if (!ArgumentQuoting.isVariableAsText(call, argument, caller, findings.program())) {
                checkWord(command, index, argument, findings);
            }
        }
        if (call.runs("ai2_panic")
                && !call.fitsNoForm()
                && call.argument(1)
                        .map(time -> time.integer().equals(Optional.of(0L)))
                        .orElse(true)) {
            findings.warning(
                            call.call().range(),
                            "With 0 or no time, ai2_panic ends a panic and then starts one of undefined length.")
                    .help("Give the number of frames. 1 ends a panic.");
        }
        if (call.runs("ai2_tripalarm")) {
            call.argument(0)
                    .filter(group -> group.integer()
                            .filter(number -> number < 0 || number >= ALARM_GROUPS)
                            .isPresent())
                    .ifPresent(group -> findings.warning(
                                    group.range(),
                                    "There is no alarm group %s.",
                                    group.range().text())
                            .help("Give the group's number, from 0 to 31, and not its bit in AlarmGroups."));
        }
    }

    private static void checkWord(
            ScriptBuiltIn command, int index, ScriptArgument argument, ScriptFindingCollector findings) {
        List<String> words = command.wordsAt(index);
        boolean anyCase = command.has(ScriptBuiltIn.Trait.ANY_CASE)
                || command.roleAt(index).startsWith("animation-");
        argument.string()
                .filter(word ->
                        !words.isEmpty() && words.stream().noneMatch(anyCase ? word::equalsIgnoreCase : word::equals))
                .ifPresent(word -> ScriptFindingCollector.suggest(
                        findings.warning(
                                argument.range(),
                                "%s does not know the word %s, so it has no effect.",
                                command.name(),
                                EnglishWords.quote(word)),
                        argument.range(),
                        findings.nearest(word, () -> words),
                        "Write " + EnglishWords.shortList(words, "or", MOST_WORDS_LISTED) + "."));
    }
}
