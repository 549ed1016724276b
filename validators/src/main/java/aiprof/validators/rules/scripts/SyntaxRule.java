package aiprof.validators.rules.scripts;

import aiprof.model.format.script.SyntaxMistake;
import aiprof.model.workspace.ScriptFolder;

/** Reports one kind of the mistakes that the parser finds. */
final class SyntaxRule extends ScriptRule {
    private final SyntaxMistake.Kind kind;

    SyntaxRule(String id, SyntaxMistake.Kind kind) {
        super(id);
        this.kind = kind;
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindings findings) {
        findings.reportSyntax(kind);
    }
}
