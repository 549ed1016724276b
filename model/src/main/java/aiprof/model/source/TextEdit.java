package aiprof.model.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Replaces a range of characters, and leaves the rest of a file as it was. */
public record TextEdit(int start, int end, String replacement) {
    public static TextEdit replace(SourceRange range, String replacement) {
        return new TextEdit(range.start(), range.end(), replacement);
    }

    /** Applies edits that do not overlap, all given in offsets of the original text. */
    public static String apply(String text, Collection<TextEdit> edits) {
        List<TextEdit> ordered = new ArrayList<>(edits);
        ordered.sort(Comparator.comparingInt(TextEdit::start).thenComparingInt(TextEdit::end));
        StringBuilder result = new StringBuilder(text.length());
        int copied = 0;
        for (TextEdit edit : ordered) {
            result.append(text, copied, edit.start).append(edit.replacement);
            copied = edit.end;
        }
        return result.append(text, copied, text.length()).toString();
    }
}
