package aiprof.model.format.script;

import aiprof.model.source.SourceRange;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A call, with what its name stands for and the form that the game chooses for its arguments.
 *
 * @param callee null if nothing has that name
 * @param statement the statement that holds it
 * @param conditional whether it is in a branch of an {@code if}
 */
public record CallSite(
        ScriptExpression.Call call,
        @Nullable ScriptSymbol callee,
        List<ScriptArgument> arguments,
        ScriptStatement statement,
        boolean conditional) {

    public String name() {
        return call.callee().text();
    }

    public SourceRange nameRange() {
        return call.callee().range();
    }

    public Optional<BuiltIn> command() {
        return callee instanceof BuiltIn builtIn && builtIn.isCallable() ? Optional.of(builtIn) : Optional.empty();
    }

    public Optional<ScriptFunction> function() {
        return callee instanceof ScriptFunction function ? Optional.of(function) : Optional.empty();
    }

    /** Whether it calls one of these commands of the game. */
    public boolean runs(String... commands) {
        return command().isPresent() && List.of(commands).contains(name());
    }

    /** What a command's argument means; empty for a function's. */
    public String roleAt(int index) {
        return command().map(command -> command.roleAt(index)).orElse("");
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
        if (callee instanceof ScriptFunction function && function.hasSoundHeader()) {
            return List.of(function.parameters().stream()
                    .map(parameter -> new ScriptParameter(parameter.type(), List.of()))
                    .toList());
        }
        return command().map(BuiltIn::forms).orElse(List.of());
    }

    /** Of the forms that fit, the one that drops the fewest arguments, then fills in the fewest, then converts the fewest. */
    public Optional<List<ScriptParameter>> chosenForm() {
        return forms().stream()
                .filter(form -> firstMisfit(form) < 0)
                .min(Comparator.<List<ScriptParameter>>comparingInt(form -> Math.max(0, arguments.size() - form.size()))
                        .thenComparingInt(form -> Math.max(0, form.size() - arguments.size()))
                        .thenComparingLong(this::conversions));
    }

    /** Whether the game refuses the arguments, and stops the thread. */
    public boolean fitsNoForm() {
        return !forms().isEmpty() && chosenForm().isEmpty();
    }

    /** The arguments that the callee receives. */
    public List<ScriptArgument> passed() {
        int count = forms().isEmpty()
                ? arguments.size()
                : chosenForm().map(List::size).orElse(0);
        return arguments.subList(0, Math.min(count, arguments.size()));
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

    private long conversions(List<ScriptParameter> form) {
        return IntStream.range(0, Math.min(form.size(), arguments.size()))
                .filter(index -> !arguments
                        .get(index)
                        .type()
                        .equals(Optional.of(form.get(index).type())))
                .count();
    }
}
