package aiprof.model.format.script;

import aiprof.model.source.EnglishWords;
import java.util.List;

/**
 * One parameter of a command's form, or of a function.
 *
 * @param values the only values allowed; none if any is
 */
public record ScriptParameter(ScriptType type, List<String> values) {
    boolean accepts(ScriptArgument argument) {
        if (!argument.type().orElse(type).passesAs(type)) {
            return false;
        }
        return values.isEmpty() || argument.literal().map(this::lists).orElse(true);
    }

    private boolean lists(ScriptExpression.Literal literal) {
        return values.contains(
                literal.type() == ScriptType.STRING ? literal.text() : Long.toString((long) literal.number()));
    }

    /** "an int", "0 or 1". */
    public String describe() {
        return values.isEmpty() ? type.withArticle() : EnglishWords.list(values, "or");
    }
}
