package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptArgument;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.level.PatrolPath;
import aiprof.model.workspace.ScriptFolder;
import java.util.HashSet;
import java.util.Set;

/** An AI that is sent along an endless path, which does not become its job. */
final class PathNotJob extends ScriptRule {
    PathNotJob() {
        super("path-not-job");
    }

    @Override
    void checkFunction(ResolvedScriptFunction function, ScriptFindingCollector findings) {
        Set<String> settled = new HashSet<>();
        for (int index = function.calls().size() - 1; index >= 0; index--) {
            ScriptCallSite call = function.calls().get(index);
            String ai = call.argument(0)
                    .map(argument -> argument.string().orElse(argument.range().text()))
                    .orElse("");
            if (call.runs("ai2_setjobstate")) {
                settled.add(ai);
            } else if (call.runs("ai2_dopath") && !settled.contains(ai) && isEndless(call, findings.folder())) {
                findings.note(
                                call.call().range(),
                                "This path loops, but it is not the AI's job, so the AI forgets it after the first disturbance.")
                        .help("Add ai2_setjobstate for %s after this line.", ai);
            }
        }
    }

    private static boolean isEndless(ScriptCallSite call, ScriptFolder folder) {
        return call.argument(1)
                .flatMap(ScriptArgument::string)
                .flatMap(name -> folder.find(Reference.Target.name(ProfileKind.PATR, name)))
                .filter(found -> found.profile() instanceof PatrolPath path
                        && path.loop().isPresent())
                .isPresent();
    }
}
