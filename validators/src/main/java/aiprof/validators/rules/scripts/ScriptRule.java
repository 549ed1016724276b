package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.workspace.ScriptFolder;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;

/** A rule that looks at each script folder of the mod in turn. */
abstract class ScriptRule implements Rule {
    private final String id;

    ScriptRule(String id) {
        this.id = id;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final void check(Workspace workspace, FindingCollector findingCollector) {
        for (ScriptFolder folder : workspace.scripts().ofMod()) {
            ScriptFindingCollector findings = new ScriptFindingCollector(folder, findingCollector);
            checkFolder(folder, findings);
            for (ResolvedScriptFunction function : folder.modFunctions()) {
                checkFunction(function, findings);
                function.calls().forEach(call -> checkCall(call, function, findings));
            }
        }
    }

    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {}

    void checkFunction(ResolvedScriptFunction function, ScriptFindingCollector findings) {}

    void checkCall(ScriptCallSite call, ResolvedScriptFunction caller, ScriptFindingCollector findings) {}
}
