package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ScriptSyntaxError;
import aiprof.model.workspace.ScriptFolder;

/** Reports one kind of the mistakes that the parser finds. */
final class SyntaxRule extends ScriptRule {
    private final ScriptSyntaxError.Kind kind;

    SyntaxRule(String id, ScriptSyntaxError.Kind kind) {
        super(id);
        this.kind = kind;
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        findings.reportSyntax(kind);
    }
}
