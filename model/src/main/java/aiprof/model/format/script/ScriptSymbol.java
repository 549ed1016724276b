package aiprof.model.format.script;

import aiprof.model.source.SourceRange;
import java.util.Optional;

/** What a name in a script can stand for. */
public sealed interface ScriptSymbol permits ScriptFunction, ScriptVariable, BuiltIn {
    String name();

    /** A variable's type, or the type of a call's result. */
    ScriptType type();

    boolean isCallable();

    /** Its declaration, such as {@code func void main(void)}. */
    String signature();

    /** Its name in the script that defines it; empty for a built-in. */
    Optional<SourceRange> definition();
}
