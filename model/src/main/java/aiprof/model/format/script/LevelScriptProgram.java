package aiprof.model.format.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scripts that one level loads together, which share their names. */
public final class LevelScriptProgram {
    private final List<Script> scripts;
    private final ScriptBuiltInCatalog builtIns;
    private final boolean complete;
    private final Map<String, ScriptSymbol> definitions = new LinkedHashMap<>();
    private final Map<ScriptFunction, ResolvedScriptFunction> resolved = new LinkedHashMap<>();
    private final Set<ScriptFunction> waiting = new HashSet<>();
    private final Set<ScriptFunction> damaged = new HashSet<>();

    /**
     * Resolves the names in some scripts.
     *
     * @param scripts in the order that they load
     * @param allSupplied whether these are all of the level's scripts
     */
    public LevelScriptProgram(List<Script> scripts, ScriptBuiltInCatalog builtIns, boolean allSupplied) {
        this.scripts = List.copyOf(scripts);
        this.builtIns = builtIns;
        this.complete = allSupplied && scripts.stream().allMatch(Script::areDefinitionsKnown);
        for (Script script : scripts) {
            script.mistakes()
                    .forEach(mistake ->
                            script.functionAt(mistake.range().start()).ifPresent(damaged::add));
            for (ScriptSymbol symbol : script.definitions()) {
                definitions.merge(
                        symbol.name(),
                        symbol,
                        (first, later) -> first.isCallable() == later.isCallable() ? first : later);
            }
        }
        scripts.forEach(script -> script.functions()
                .forEach(function -> resolved.put(function, new ResolvedScriptFunction(function, this))));
        findWaitingFunctions();
    }

    public List<Script> scripts() {
        return scripts;
    }

    public ScriptBuiltInCatalog builtIns() {
        return builtIns;
    }

    /** Whether every definition is known, so that a name which is not found does not exist. */
    public boolean isComplete() {
        return complete;
    }

    /** Whether every use is known too, so that what no script names is unused. */
    public boolean isFullyRead() {
        return complete && scripts.stream().allMatch(Script::isFullyRead);
    }

    /** Whether all that a function does is known: it and all that it calls were supplied, and have no syntax mistake. */
    public boolean isFullyRead(ResolvedScriptFunction start) {
        if (isFullyRead()) {
            return true;
        }
        Set<ScriptFunction> seen = new HashSet<>(Set.of(start.function()));
        Deque<ResolvedScriptFunction> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            ResolvedScriptFunction function = pending.remove();
            if (damaged.contains(function.function())
                    || function.calls().stream().anyMatch(call -> call.callee() == null)
                    || function.operands().stream()
                            .anyMatch(
                                    operand -> operand.standsAlone() && function.isUndeclared(operand.expression()))) {
                return false;
            }
            function.calls()
                    .forEach(call -> call.function()
                            .filter(seen::add)
                            .map(this::resolved)
                            .ifPresent(pending::add));
        }
        return true;
    }

    /** The level's own definition of a name, or else the game's. */
    public Optional<ScriptSymbol> lookUp(String name) {
        ScriptSymbol own = definitions.get(name);
        return own != null ? Optional.of(own) : builtIns.named(name).map(builtIn -> builtIn);
    }

    public Optional<ResolvedScriptFunction> function(String name) {
        return definitions.get(name) instanceof ScriptFunction function
                ? Optional.of(resolved(function))
                : Optional.empty();
    }

    /** The level's definitions, and then the game's. */
    public List<ScriptSymbol> symbols() {
        return Stream.concat(definitions.values().stream(), builtIns.all().stream())
                .toList();
    }

    public ResolvedScriptFunction resolved(ScriptFunction function) {
        return Objects.requireNonNull(resolved.get(function), function.name());
    }

    public Collection<ResolvedScriptFunction> functions() {
        return Collections.unmodifiableCollection(resolved.values());
    }

    public Stream<ScriptCallSite> calls() {
        return resolved.values().stream().flatMap(function -> function.calls().stream());
    }

    /** Whether running a function or a command can suspend the thread. */
    public boolean canWait(@Nullable ScriptSymbol callee) {
        return callee instanceof ScriptBuiltIn builtIn
                ? builtIn.has(ScriptBuiltIn.Trait.WAITS)
                : callee instanceof ScriptFunction function && waiting.contains(function);
    }

    private void findWaitingFunctions() {
        Map<ScriptFunction, List<ScriptFunction>> callers = new HashMap<>();
        Deque<ScriptFunction> pending = new ArrayDeque<>();
        for (ResolvedScriptFunction caller : resolved.values()) {
            boolean waits = caller.steps().stream().anyMatch(step -> step.statement() instanceof ScriptStatement.Sleep);
            for (ScriptCallSite call : caller.calls()) {
                if (call.isDirect()) {
                    waits |= canWait(call.callee());
                    call.function()
                            .ifPresent(callee -> callers.computeIfAbsent(callee, unused -> new ArrayList<>())
                                    .add(caller.function()));
                }
            }
            if (waits) {
                pending.add(caller.function());
            }
        }
        while (!pending.isEmpty()) {
            ScriptFunction function = pending.remove();
            if (waiting.add(function)) {
                pending.addAll(callers.getOrDefault(function, List.of()));
            }
        }
    }
}
