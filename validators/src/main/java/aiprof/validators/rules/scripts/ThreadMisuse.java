package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptBuiltIn;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptStatement;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.format.script.ScriptType;
import java.util.List;

/** A {@code fork}, a {@code schedule} or a wait that the game's threads cannot carry out. */
final class ThreadMisuse extends ScriptRule {
    ThreadMisuse() {
        super("thread-misuse");
    }

    @Override
    void checkCall(ScriptCallSite call, ResolvedScriptFunction caller, ScriptFindingCollector findings) {
        ScriptSymbol callee = call.callee();
        if (callee == null || !callee.isCallable()) {
            return;
        }
        boolean waits = findings.program().canWait(callee);
        boolean returns = callee.type() != ScriptType.VOID;
        if (call.isDirect()) {
            if (waits && caller.function().type() != ScriptType.VOID) {
                findings.warning(
                                call.nameRange(),
                                "%s waits, so the value of %s is lost, which can crash its caller.",
                                call.name(),
                                caller.function().name())
                        .help(
                                "Make %s void, and leave its result in a global variable.",
                                caller.function().name());
            }
        } else if (callee instanceof ScriptBuiltIn
                && (returns || (call.isForked() && (waits || call.runs("cinematic_start", "cinematic_stop"))))) {
            findings.error(
                            call.nameRange(),
                            "Starting the command %s with %s can crash the game.",
                            call.name(),
                            call.statement().range().text())
                    .help("Call it in a void function, and start that instead.");
        } else if (call.statement() instanceof ScriptStatement.Schedule schedule) {
            checkSchedule(schedule, call, returns, waits, findings);
        }
    }

    private static void checkSchedule(
            ScriptStatement.Schedule schedule,
            ScriptCallSite call,
            boolean returns,
            boolean waits,
            ScriptFindingCollector findings) {
        List<ScriptExpression> times = schedule.times();
        if (returns) {
            findings.error(
                            call.nameRange(),
                            "%s returns a value, so it cannot be scheduled. The thread stops here.",
                            call.name())
                    .help("Make it void.");
        } else if (times.isEmpty()) {
            findings.warning(schedule.range(), "This schedule has no time, so nothing is scheduled.")
                    .help("Write schedule %s() at FRAMES, or repeat COUNT every FRAMES.", call.name());
        } else if (waits
                && times.size() == 2
                && times.get(0).unwrapped() instanceof ScriptExpression.Literal count
                && count.type() == ScriptType.INT
                && count.number() >= 2) {
            findings.warning(count.range(), "%s waits, so the game loses count and repeats it for ever.", call.name())
                    .help("Schedule a function that only forks %s.", call.name());
        }
    }
}
