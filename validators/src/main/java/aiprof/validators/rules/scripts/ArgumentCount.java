package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptArgument;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptParameter;
import aiprof.model.format.script.ScriptType;
import aiprof.model.source.EnglishWords;
import aiprof.validators.rule.FindingBuilder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Arguments that the game fills in or drops without a word. */
final class ArgumentCount extends ScriptRule {
    /** How many arguments are enough for the commands whose last one the game's own scripts leave out. */
    private static final Map<String, Integer> ENOUGH =
            Map.of("message", 1, "fade_in", 0, "cm_interpolate", 1, "cinematic_start", 6, "sound_dialog_play_block", 0);

    private static final int MOST_ARGUMENTS = 8;

    ArgumentCount() {
        super("argument-count");
    }

    @Override
    void checkCall(ScriptCallSite call, ResolvedScriptFunction caller, ScriptFindingCollector findings) {
        int given = call.arguments().size();
        if (call.runs("particle")
                && given < (call.argument(1).flatMap(ScriptArgument::string).equals(Optional.of("do")) ? 3 : 2)) {
            findings.warning(call.call().range(), "particle is not told what to do, so nothing happens.")
                    .help("Give a tag and then create, reset, kill or an event such as start.");
        }
        List<ScriptParameter> form = call.chosenForm().orElse(null);
        if (form == null || given > MOST_ARGUMENTS) {
            return;
        }
        String usage =
                "The declaration is " + Objects.requireNonNull(call.callee()).signature() + ".";
        if (given < ENOUGH.getOrDefault(call.name(), form.size())
                && call.command().isPresent()
                && !call.runs("ai2_panic")) {
            ScriptParameter missing = form.get(given);
            findings.warning(
                            call.call().range(),
                            "%s takes %s, and has %s. The game fills in %s.",
                            call.name(),
                            EnglishWords.count(form.size(), "argument"),
                            given == 0 ? "none" : given,
                            missing.type() == ScriptType.STRING
                                    ? "an empty string"
                                    : missing.values().isEmpty() ? "0" : "0, which means off")
                    .help(usage);
        } else if (call.runs("ai2_kill") && given > 0 && form.isEmpty()) {
            findings.error(
                            call.arguments().get(0).range(),
                            "ai2_kill takes no script id. The game drops this argument, and kills every AI.")
                    .help("Give the AI's name.");
        } else if (given > form.size() && !call.runs("dprint") && !(call.runs("ai2_dopath") && given == 3)) {
            reportDropped(call, form.size(), usage, findings);
        }
    }

    private static void reportDropped(ScriptCallSite call, int index, String usage, ScriptFindingCollector findings) {
        ScriptArgument dropped = call.arguments().get(index);
        List<String> choices =
                call.command().map(command -> command.choicesAt(index)).orElse(List.of());
        boolean optional = call.forms().stream().anyMatch(form -> form.size() > index);
        FindingBuilder finding = findings.warning(
                dropped.range(),
                "%s, so the game drops it and runs %s without it.",
                optional
                        ? "This is not a value that argument " + (index + 1) + " can have"
                        : "This is an argument too many",
                call.name());
        ScriptFindingCollector.suggest(
                finding,
                dropped.range(),
                dropped.string().flatMap(text -> findings.nearest(text, () -> choices)),
                usage);
    }
}
