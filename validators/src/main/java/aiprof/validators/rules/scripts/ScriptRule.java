package aiprof.validators.rules.scripts;

import aiprof.model.format.script.CallSite;
import aiprof.model.format.script.ResolvedFunction;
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
            ScriptFindings findings = new ScriptFindings(folder, findingCollector);
            checkFolder(folder, findings);
            for (ResolvedFunction function : folder.modFunctions()) {
                checkFunction(function, findings);
                function.calls().forEach(call -> checkCall(call, function, findings));
            }
        }
    }

    void checkFolder(ScriptFolder folder, ScriptFindings findings) {}

    void checkFunction(ResolvedFunction function, ScriptFindings findings) {}

    void checkCall(CallSite call, ResolvedFunction caller, ScriptFindings findings) {}
}
