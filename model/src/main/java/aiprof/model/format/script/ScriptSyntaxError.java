package aiprof.model.format.script;

import aiprof.model.source.Fix;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong with a script that shows without looking up any name.
 *
 * @param stopsLoad whether the game stops loading the level's scripts there
 */
public record ScriptSyntaxError(
        Kind kind,
        SourceRange range,
        String message,
        String help,
        boolean stopsLoad,
        @Nullable Fix fix,
        @Nullable RelatedLocation related) {

    /** What sort of mistake it is. Each has a rule. */
    public enum Kind {
        GRAMMAR,
        HIDDEN_LINE_END,
        SPLIT_TOKEN,
        LIMIT
    }

    static ScriptSyntaxError of(Kind kind, SourceRange range, String message, String help) {
        return new ScriptSyntaxError(kind, range, message, help, true, null, null);
    }

    static ScriptSyntaxError grammar(SourceRange range, String message, String help) {
        return of(Kind.GRAMMAR, range, message, help);
    }

    ScriptSyntaxError stoppingLoad(boolean stops) {
        return new ScriptSyntaxError(kind, range, message, help, stops, fix, related);
    }

    /** Adds a safe fix, which does what the help says. */
    ScriptSyntaxError fixedBy(TextEdit... edits) {
        Fix safe = new Fix(help.substring(0, help.length() - 1), true, range.file(), List.of(edits));
        return new ScriptSyntaxError(kind, range, message, help, stopsLoad, safe, related);
    }

    ScriptSyntaxError replacedBy(String text) {
        return fixedBy(TextEdit.replace(range, text));
    }

    ScriptSyntaxError alsoAt(SourceRange other, String text) {
        return new ScriptSyntaxError(kind, range, message, help, stopsLoad, fix, new RelatedLocation(other, text));
    }
}
