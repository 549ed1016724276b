package aiprof.model.format.script;

import aiprof.model.source.SourceRange;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A global variable, a local one or a parameter. */
public record ScriptVariable(
        String name,
        ScriptType type,
        SourceRange nameRange,
        @Nullable ScriptExpression initialValue) implements ScriptSymbol {
    @Override
    public boolean isCallable() {
        return false;
    }

    @Override
    public String signature() {
        return "var " + type + " " + name;
    }

    @Override
    public Optional<SourceRange> definition() {
        return Optional.of(nameRange);
    }
}
