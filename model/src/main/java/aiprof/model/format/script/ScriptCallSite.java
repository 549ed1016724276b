package aiprof.model.format.script;

import aiprof.model.source.SourceRange;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call, with what its name stands for and the form that the game chooses for its arguments. */
public final class ScriptCallSite {
    /** In a form's cost, one filled argument outweighs all conversions, and one dropped argument all of both. */
    private static final long STEP = 1 << 20;

    private final ScriptExpression.Call call;
    private final @Nullable ScriptSymbol callee;
    private final List<ScriptArgument> arguments;
    private final ScriptStatement statement;
    private final boolean conditional;
    private final List<List<ScriptParameter>> forms;
    private final @Nullable List<ScriptParameter> chosenForm;
    private final List<ScriptArgument> passed;

    ScriptCallSite(
            ScriptExpression.Call call,
            @Nullable ScriptSymbol callee,
            List<ScriptArgument> arguments,
            ScriptStatement statement,
            boolean conditional) {
        this.call = call;
        this.callee = callee;
        this.arguments = arguments;
        this.statement = statement;
        this.conditional = conditional;
        this.forms = callee == null ? List.of() : callee.forms();
        List<ScriptParameter> best = null;
        for (List<ScriptParameter> form : forms) {
            if (firstMisfit(form) < 0 && (best == null || cost(form) < cost(best))) {
                best = form;
            }
        }
        this.chosenForm = best;
        this.passed = forms.isEmpty()
                ? arguments
                : arguments.subList(0, best == null ? 0 : Math.min(best.size(), arguments.size()));
    }

    public ScriptExpression.Call call() {
        return call;
    }

    /** Null if nothing has that name. */
    public @Nullable ScriptSymbol callee() {
        return callee;
    }

    public List<ScriptArgument> arguments() {
        return arguments;
    }

    /** The statement that holds it. */
    public ScriptStatement statement() {
        return statement;
    }

    /** Whether it is in a branch of an {@code if}. */
    public boolean conditional() {
        return conditional;
    }

    public String name() {
        return call.callee().text();
    }

    public SourceRange nameRange() {
        return call.callee().range();
    }

    public Optional<ScriptBuiltIn> command() {
        return callee instanceof ScriptBuiltIn builtIn && builtIn.isCallable()
                ? Optional.of(builtIn)
                : Optional.empty();
    }

    public Optional<ScriptFunction> function() {
        return callee instanceof ScriptFunction function ? Optional.of(function) : Optional.empty();
    }

    /** Whether it calls one of these commands of the game. */
    public boolean runs(String... commands) {
        return Arrays.asList(commands).contains(name()) && command().isPresent();
    }

    /** What a command's argument means; empty for a function's. */
    public String roleAt(int index) {
        return callee instanceof ScriptBuiltIn builtIn ? builtIn.roleAt(index) : "";
    }

    public boolean isForked() {
        return statement instanceof ScriptStatement.Fork fork
                && fork.call().range().equals(call.range());
    }

    public boolean isScheduled() {
        return statement instanceof ScriptStatement.Schedule schedule
                && schedule.call().range().equals(call.range());
    }

    /** Whether it runs in its caller's thread. */
    public boolean isDirect() {
        return !isForked() && !isScheduled();
    }

    public Optional<ScriptArgument> argument(int index) {
        return index < arguments.size() ? Optional.of(arguments.get(index)) : Optional.empty();
    }

    /** The parameter lists that the game tries; none if the callee takes anything, or is not known. */
    public List<List<ScriptParameter>> forms() {
        return forms;
    }

    /** Of the forms that fit, the first that drops the fewest arguments, then fills in the fewest, then converts the fewest. */
    public Optional<List<ScriptParameter>> chosenForm() {
        return Optional.ofNullable(chosenForm);
    }

    /** Whether the game refuses the arguments, and stops the thread. */
    public boolean fitsNoForm() {
        return !forms.isEmpty() && chosenForm == null;
    }

    /** The arguments that the callee receives. */
    public List<ScriptArgument> passed() {
        return passed;
    }

    /** The index of the first argument that a form refuses, or -1. */
    public int firstMisfit(List<ScriptParameter> form) {
        for (int index = 0; index < Math.min(form.size(), arguments.size()); index++) {
            if (!form.get(index).accepts(arguments.get(index))) {
                return index;
            }
        }
        return -1;
    }

    private long cost(List<ScriptParameter> form) {
        int shared = Math.min(form.size(), arguments.size());
        long cost = ((arguments.size() - shared) * STEP + form.size() - shared) * STEP;
        for (int index = 0; index < shared; index++) {
            cost += arguments.get(index).type().orElse(null) == form.get(index).type() ? 0 : 1;
        }
        return cost;
    }
}
