package aiprof.validators.rules.scripts;

import aiprof.model.format.script.LevelScriptProgram;
import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptFunction;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.profile.Reference;
import aiprof.model.workspace.ScriptFolder;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A function that no script and no object calls. */
final class NeverCalled extends ScriptRule {
    NeverCalled() {
        super("never-called");
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        LevelScriptProgram program = folder.program();
        if (!program.isFullyRead()
                || !folder.hasWholeLevel()
                || program.calls().anyMatch(NeverCalled::namesAnyFunction)) {
            return;
        }
        Set<String> called = new HashSet<>(Set.of("main"));
        folder.references().stream()
                .filter(reference -> reference.target().kind().isEmpty())
                .forEach(reference -> called.add(reference.target().key()));
        for (ResolvedScriptFunction caller : program.functions()) {
            Stream.concat(
                            caller.calls().stream().map(ScriptCallSite::name),
                            caller.operands().stream()
                                    .flatMap(operand -> caller.symbolOf(operand.expression()).stream())
                                    .map(ScriptSymbol::name))
                    .filter(name -> !name.equals(caller.function().name()))
                    .forEach(called::add);
        }
        for (ResolvedScriptFunction resolved : folder.modFunctions()) {
            ScriptFunction function = resolved.function();
            if (folder.isInside(folder.entryOf(function.nameRange()))
                    && !called.contains(function.name())
                    && folder.usesByObjects(Reference.Target.function(function.name()))
                            .isEmpty()) {
                findings.note(function.nameRange(), "No script and no object of the level calls %s.", function.name())
                        .help("Call it, name it in a character, volume or console, or delete it.");
            }
        }
    }

    private static boolean namesAnyFunction(ScriptCallSite call) {
        return IntStream.range(0, call.arguments().size())
                .anyMatch(index -> call.roleAt(index).equals(Reference.Target.FUNCTION)
                        && call.arguments().get(index).literal().isEmpty());
    }
}
