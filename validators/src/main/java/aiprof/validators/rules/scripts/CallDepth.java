package aiprof.validators.rules.scripts;

import aiprof.model.format.script.LevelScriptProgram;
import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptFunction;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.ScriptFolder;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Calls that go deeper than the game's call stack. */
final class CallDepth extends ScriptRule {
    private static final int DEEPEST = 6;

    CallDepth() {
        super("call-depth");
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        LevelScriptProgram program = folder.program();
        Map<ScriptFunction, List<ScriptCallSite>> chains = chainsOfFullDepth(program);
        Set<ScriptFunction> called = program.calls()
                .filter(ScriptCallSite::isDirect)
                .flatMap(call -> call.function().stream())
                .collect(Collectors.toSet());
        Set<SourceRange> reported = new HashSet<>();
        chains.forEach((first, chain) -> {
            List<String> callees =
                    chain.stream().limit(DEEPEST - 1L).map(ScriptCallSite::name).toList();
            int cycle = callees.indexOf(first.name()) + 1;
            if (cycle > 0) {
                checkRecursion(first, chain.subList(0, cycle), reported, findings);
            } else if (!called.contains(first) && Set.copyOf(callees).size() == callees.size()) {
                lastInMod(chain, folder)
                        .filter(call -> reported.add(call.nameRange()))
                        .ifPresent(call -> findings.error(
                                        call.nameRange(),
                                        "The calls go six functions deep: %s, %s. The sixth can call nothing, so the thread stops there with no message.",
                                        first.name(),
                                        String.join(", ", callees))
                                .help("Start one of them with fork, or merge two of them."));
            }
        });
    }

    /** A cycle is reported once, and only if no condition can end it. */
    private static void checkRecursion(
            ScriptFunction first,
            List<ScriptCallSite> cycle,
            Set<SourceRange> reported,
            ScriptFindingCollector findings) {
        if (cycle.stream().noneMatch(ScriptCallSite::conditional)
                && reported.addAll(cycle.stream().map(ScriptCallSite::nameRange).toList())) {
            lastInMod(cycle, findings.folder())
                    .ifPresent(call -> findings.error(
                                    call.nameRange(),
                                    "%s calls itself without end. At the sixth call the thread stops, with no message.",
                                    first.name())
                            .help("For a loop, sleep and then write fork %s.", call.name()));
        }
    }

    private static Optional<ScriptCallSite> lastInMod(List<ScriptCallSite> calls, ScriptFolder folder) {
        return calls.stream().filter(call -> folder.isInMod(call.nameRange())).reduce((earlier, later) -> later);
    }

    /** For each function that has one, six calls of which each is made by the function that the one before it calls. */
    private static Map<ScriptFunction, List<ScriptCallSite>> chainsOfFullDepth(LevelScriptProgram program) {
        Map<ScriptFunction, List<ScriptCallSite>> shorter = Map.of();
        for (int length = 1; length <= DEEPEST; length++) {
            Map<ScriptFunction, List<ScriptCallSite>> chains = new LinkedHashMap<>();
            for (ResolvedScriptFunction function : program.functions()) {
                for (ScriptCallSite call : function.calls()) {
                    List<ScriptCallSite> rest = length == 1
                            ? List.of()
                            : call.function().map(shorter::get).orElse(null);
                    boolean boundedRecursion =
                            call.conditional() && function.function().equals(call.callee());
                    if (rest != null && call.isDirect() && call.callee() != null && !boundedRecursion) {
                        chains.putIfAbsent(
                                function.function(),
                                Stream.concat(Stream.of(call), rest.stream()).toList());
                    }
                }
            }
            shorter = chains;
        }
        return shorter;
    }

    @Override
    void checkCall(ScriptCallSite call, ResolvedScriptFunction caller, ScriptFindingCollector findings) {
        if (call.isForked()
                && !call.conditional()
                && caller.function().equals(call.callee())
                && !findings.program().canWait(call.callee())) {
            findings.error(
                            call.nameRange(),
                            "%s forks itself without ever waiting. A forked function runs at once, so this recursion has no end.",
                            call.name())
                    .help("Put a sleep before the fork.");
        }
    }
}
