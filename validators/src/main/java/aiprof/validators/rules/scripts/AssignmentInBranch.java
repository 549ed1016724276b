package aiprof.validators.rules.scripts;

import aiprof.model.format.script.LevelScriptProgram;
import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptFunction;
import aiprof.model.format.script.ScriptStatement;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.ScriptFolder;
import aiprof.validators.rule.FindingBuilder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An assignment that happens in a branch that is not taken, because a local {@code var} came before it. */
final class AssignmentInBranch extends ScriptRule {
    private static final int DEEPEST_CALL = 6;

    AssignmentInBranch() {
        super("assignment-in-branch");
    }

    /**
     * A {@code var} that the thread has passed.
     *
     * @param sure false if the thread may have waited since, which ends the fault
     */
    private record Exposure(SourceRange declaration, boolean sure) {
        Exposure weakened() {
            return new Exposure(declaration, false);
        }
    }

    /** A function as it is entered: clean, or exposed surely or not. */
    private record Entry(ScriptFunction function, Optional<Boolean> sure, int depth) {}

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        Tracer tracer = new Tracer(folder.program());
        folder.program().functions().forEach(function -> tracer.run(function, Optional.empty(), 1));
        tracer.exposed.forEach((assignment, exposure) -> {
            boolean inMod = folder.isInMod(assignment);
            if (inMod || folder.isInMod(exposure.declaration)) {
                SourceRange place = inMod ? assignment : exposure.declaration;
                String subject = inMod ? "this assignment" : "the assignment at " + assignment;
                FindingBuilder finding = exposure.sure
                        ? findings.error(
                                place, "After a local var, %s happens whether or not its branch is taken.", subject)
                        : findings.warning(
                                place,
                                "After a local var, %s happens even when its branch is not taken, unless the thread has waited in between.",
                                subject);
                finding.help("Make the local variable a global, or put sleep 1 after its declaration.")
                        .alsoAt(
                                findings.at(inMod ? exposure.declaration : assignment),
                                inMod ? "the local variable" : "the assignment");
            }
        });
    }

    /** Follows a thread through its calls, since the fault carries into and out of them. */
    private static final class Tracer {
        private final LevelScriptProgram program;
        private final Map<Entry, Optional<Exposure>> exits = new HashMap<>();
        private final Map<SourceRange, Exposure> exposed = new LinkedHashMap<>();

        Tracer(LevelScriptProgram program) {
            this.program = program;
        }

        Optional<Exposure> run(ResolvedScriptFunction function, Optional<Exposure> entered, int depth) {
            Entry key = new Entry(function.function(), entered.map(Exposure::sure), depth);
            Optional<Exposure> known = exits.get(key);
            if (known != null || depth > DEEPEST_CALL) {
                return known == null
                        ? entered
                        : known.map(exit -> new Exposure(entered.orElse(exit).declaration, exit.sure));
            }
            Optional<Exposure> state = entered;
            Set<List<Object>> sleptIn = new HashSet<>();
            for (ResolvedScriptFunction.Step step : function.steps()) {
                List<List<Object>> branches = step.branches().stream()
                        .map(branch -> List.<Object>of(branch.owner().range(), branch.isFirst()))
                        .toList();
                for (ScriptCallSite call : step.calls()) {
                    // A call is made only if its branch is taken, and then an earlier sleep in that branch has run.
                    Optional<Exposure> before = state;
                    state = branches.stream().noneMatch(sleptIn::contains)
                            ? afterCall(call, before, depth)
                            : afterCall(call, Optional.empty(), depth).or(() -> before);
                }
                state = afterStep(step, state);
                if (step.statement() instanceof ScriptStatement.Declaration) {
                    sleptIn.clear();
                } else if (step.statement() instanceof ScriptStatement.Sleep && step.isConditional()) {
                    sleptIn.add(branches.get(branches.size() - 1));
                }
            }
            exits.put(key, state);
            return state;
        }

        private Optional<Exposure> afterCall(ScriptCallSite call, Optional<Exposure> before, int depth) {
            if (!call.isDirect()) {
                return before;
            }
            if (call.function().isEmpty()) {
                return program.canWait(call.callee()) ? before.map(Exposure::weakened) : before;
            }
            Optional<Exposure> after = run(program.resolved(call.function().get()), before, depth + 1);
            boolean sameEitherWay = after.map(Exposure::sure).equals(before.map(Exposure::sure));
            return !call.conditional() || sameEitherWay
                    ? after
                    : after.or(() -> before).map(Exposure::weakened);
        }

        private Optional<Exposure> afterStep(ResolvedScriptFunction.Step step, Optional<Exposure> before) {
            ScriptStatement statement = step.statement();
            if (statement instanceof ScriptStatement.Declaration declaration) {
                return Optional.of(new Exposure(declaration.variable().nameRange(), true));
            }
            if (statement instanceof ScriptStatement.Sleep) {
                return before.filter(exposure -> step.isConditional()).map(Exposure::weakened);
            }
            if (step.isConditional()
                    && statement instanceof ScriptStatement.Evaluation evaluation
                    && evaluation.expression() instanceof ScriptExpression.Binary binary
                    && binary.isAssignment()) {
                before.ifPresent(exposure -> exposed.merge(
                        binary.range(), exposure, (first, again) -> first.sure ? first : again.sure ? again : first));
            }
            return before;
        }
    }
}
