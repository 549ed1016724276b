package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptStatement;
import aiprof.model.source.SourceRange;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An {@code if} in the first branch of another, whose {@code else} then runs as well. */
final class ElseRunsToo extends ScriptRule {
    ElseRunsToo() {
        super("else-runs-too");
    }

    @Override
    void checkFunction(ResolvedScriptFunction function, ScriptFindingCollector findings) {
        Set<SourceRange> reported = new HashSet<>();
        for (ResolvedScriptFunction.Step step : function.steps()) {
            ScriptStatement.Else affected = null;
            for (ResolvedScriptFunction.Branch branch : step.statement() instanceof ScriptStatement.If
                    ? step.branches()
                    : List.<ResolvedScriptFunction.Branch>of()) {
                ScriptStatement.Else otherwise = branch.owner().otherwise();
                if (branch.isFirst() && otherwise != null && reported.add(otherwise.range())) {
                    affected = otherwise;
                }
            }
            if (affected != null) {
                findings.error(
                                step.statement().range(),
                                "This if makes the game forget that the outer condition was true, so the else on line %s runs as well.",
                                affected.range().line())
                        .help("Move the inner if into a function of its own, or join the conditions with and.")
                        .alsoAt(findings.at(affected.range()), "this runs after the first branch too");
            }
        }
    }
}
