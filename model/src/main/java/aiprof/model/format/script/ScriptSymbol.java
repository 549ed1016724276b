package aiprof.model.format.script;

import aiprof.model.source.SourceRange;
import java.util.List;
import java.util.Optional;

/** What a name in a script can stand for. */
public sealed interface ScriptSymbol permits ScriptFunction, ScriptVariable, ScriptBuiltIn {
    String name();

    /** A variable's type, or the type of a call's result. */
    ScriptType type();

    boolean isCallable();

    /** The parameter lists that the game tries for a call; none if it takes anything, or they are not known. */
    default List<List<ScriptParameter>> forms() {
        return List.of();
    }

    /** Its declaration, such as {@code func void main(void)}. */
    String signature();

    /** Its name in the script that defines it; empty for a built-in. */
    Optional<SourceRange> definition();
}
