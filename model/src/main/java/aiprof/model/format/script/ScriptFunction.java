package aiprof.model.format.script;

import aiprof.model.source.SourceRange;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A function of a script.
 *
 * @param extent from {@code func} to its closing brace
 * @param hasSoundHeader false if a syntax mistake leaves its parameters unknown
 */
public record ScriptFunction(
        String name,
        ScriptType type,
        SourceRange nameRange,
        List<ScriptVariable> parameters,
        ScriptStatement.Block body,
        SourceRange extent,
        boolean hasSoundHeader)
        implements ScriptSymbol {
    @Override
    public boolean isCallable() {
        return true;
    }

    @Override
    public List<List<ScriptParameter>> forms() {
        return hasSoundHeader
                ? List.of(parameters.stream()
                        .map(parameter -> new ScriptParameter(parameter.type(), List.of()))
                        .toList())
                : List.of();
    }

    @Override
    public String signature() {
        String list = parameters.stream()
                .map(parameter -> parameter.type() + " " + parameter.name())
                .collect(Collectors.joining(", "));
        return "func " + type + " " + name + "(" + (list.isEmpty() ? "void" : list) + ")";
    }

    @Override
    public Optional<SourceRange> definition() {
        return Optional.of(nameRange);
    }

    /** Identity, since comparing two syntax trees is slow and never wanted. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
