package aiprof.validators.rules.scripts;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.Located;
import aiprof.model.format.script.LevelScriptProgram;
import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptArgument;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptFunction;
import aiprof.model.format.script.ScriptType;
import aiprof.model.profile.Reference;
import aiprof.model.workspace.ReferenceIndex;
import aiprof.model.workspace.ScriptFolder;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A function that cannot do what the object that calls it needs. */
final class UnfitFunction implements Rule {
    @Override
    public String id() {
        return "unfit-function";
    }

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (ScriptFolder folder : LevelWithAllScripts.changedFolders(workspace)) {
            for (ResolvedScriptFunction function : folder.program().functions()) {
                ScriptFunction definition = function.function();
                for (ReferenceIndex.Use use : folder.usesByObjects(Reference.Target.function(definition.name()))) {
                    if (!use.entry().isBase() || folder.isInMod(definition.nameRange())) {
                        fault(use.reference().at().node(), function, folder)
                                .ifPresent(fault -> report(fault, use, definition, folder, collector));
                    }
                }
            }
        }
    }

    private record Fault(boolean isError, String message, String help) {}

    private static Optional<Fault> fault(FieldNode caller, ResolvedScriptFunction resolved, ScriptFolder folder) {
        ScriptFunction function = resolved.function();
        String name = function.name();
        FieldNode parent = Objects.requireNonNull(caller.parent());
        if (function.hasSoundHeader()
                && !function.parameters().isEmpty()
                && function.parameters().get(0).type() != ScriptType.STRING) {
            return Optional.of(new Fault(
                    true,
                    "The game passes a character's name, and the first parameter of " + name + " is "
                            + function.parameters().get(0).type().withArticle()
                            + ". The call is refused, so nothing runs.",
                    "Declare it as " + name + "(string name), or with no parameters."));
        }
        if (parent.field().tag().equals("ForkScript")
                && folder.program().isFullyRead(resolved)
                && !folder.program().canWait(function)) {
            return Optional.of(new Fault(
                    true,
                    "ForkScript waits for " + name + ", which ends without ever sleeping, so the patrol never goes on.",
                    "Put sleep 1 in the function, or use CallScript, which does not wait."));
        }
        if (caller.field().tag().equals("Spawn")
                && function.type() != ScriptType.VOID
                && lacksFlag(caller, "CHAR", "NotInitiallyPresent")) {
            return Optional.of(new Fault(
                    true,
                    "The Spawn function of a character that is present at the start cannot return a value, so " + name
                            + " is refused and never runs.",
                    "Make it void."));
        }
        if (caller.field().tag().equals("Inside")
                && lacksFlag(caller, "TRGV", "OneTimeInside")
                && folder.program().isFullyRead(resolved)
                && !canDisable(
                        caller.root().child(Field.OBJECT_BODY).child("Name").text(), resolved, folder.program())) {
            return Optional.of(new Fault(
                    false,
                    name
                            + " runs on every frame that a character is inside, and never switches the volume off. Within a minute or so that fills the game's store of names, and then no object's function runs.",
                    "Add OneTimeInside to the volume's Flags, or call trigvolume_enable with 0 in the function."));
        }
        return Optional.empty();
    }

    /** False where the flags are not known. */
    private static boolean lacksFlag(FieldNode inObject, String tag, String flag) {
        FieldNode root = inObject.root();
        return root.field().tag().equals(tag)
                && root.child(Field.OBJECT_BODY)
                        .findChild("Flags")
                        .filter(flags -> flags.value() != null
                                && !List.of(flags.text().split(" ")).contains(flag))
                        .isPresent();
    }

    /** Whether a function, or any that it calls, may switch a volume or its function off. */
    private static boolean canDisable(String volume, ResolvedScriptFunction start, LevelScriptProgram program) {
        Set<ScriptFunction> seen = new HashSet<>(Set.of(start.function()));
        Deque<ResolvedScriptFunction> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            for (ScriptCallSite call : pending.remove().calls()) {
                boolean switchesOff = call.runs("trigvolume_setscript")
                        || (call.runs("trigvolume_enable")
                                && !call.argument(1)
                                        .flatMap(ScriptArgument::integer)
                                        .equals(Optional.of(1L)));
                if (switchesOff
                        && call.argument(0)
                                .flatMap(ScriptArgument::string)
                                .orElse(volume)
                                .equals(volume)) {
                    return true;
                }
                call.function().filter(seen::add).map(program::resolved).ifPresent(pending::add);
            }
        }
        return false;
    }

    private static void report(
            Fault fault,
            ReferenceIndex.Use use,
            ScriptFunction function,
            ScriptFolder folder,
            FindingCollector collector) {
        Located definition = folder.at(function.nameRange());
        boolean onObject = !use.entry().isBase();
        Located place = onObject ? use.reference().at() : definition;
        (fault.isError ? collector.error(place, fault.message) : collector.warning(place, fault.message))
                .help(fault.help)
                .alsoAt(
                        onObject ? definition : use.reference().at(),
                        onObject
                                ? "the function"
                                : "called by " + use.reference().at().node().profileLabel());
    }
}
