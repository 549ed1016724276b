package aiprof.model.format.script;

import aiprof.model.source.SourceRange;
import java.util.Optional;

/**
 * One argument of a call.
 *
 * @param type empty where it is not known
 * @param literal its value, where that is written out; a name that nothing has is a string
 */
public record ScriptArgument(
        ScriptExpression expression, Optional<ScriptType> type, Optional<ScriptExpression.Literal> literal) {
    public SourceRange range() {
        return expression.range();
    }

    public Optional<String> string() {
        return literal.filter(value -> value.type() == ScriptType.STRING).map(ScriptExpression.Literal::text);
    }

    /** Its value, if that is an int or a truth value. */
    public Optional<Long> integer() {
        return literal.filter(value -> value.type().passesAs(ScriptType.INT)).map(value -> (long) value.number());
    }
}
