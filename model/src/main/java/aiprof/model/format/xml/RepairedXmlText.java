package aiprof.model.format.xml;

import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import java.util.ArrayList;
import java.util.List;

/** A working copy of a file's text, with syntax errors repaired so that parsing can continue. */
final class RepairedXmlText {
    private final SourceRange range;
    private final List<TextEdit> repairs = new ArrayList<>();
    private String text;
    private boolean wholeFile;

    RepairedXmlText(SourceRange range) {
        this.range = range;
        this.text = range.text();
        this.wholeFile = text.length() == range.file().text().length();
    }

    String text() {
        return text;
    }

    SourceFile file() {
        return range.file();
    }

    /** Whether its offsets are the file's own. */
    boolean isWholeFile() {
        return wholeFile;
    }

    void apply(TextEdit repair) {
        wholeFile = false;
        text = TextEdit.apply(text, List.of(repair));
        repairs.add(repair);
    }

    /** The offset in the file of an offset in this copy. */
    int original(int offset) {
        int position = offset;
        for (int i = repairs.size() - 1; i >= 0; i--) {
            TextEdit repair = repairs.get(i);
            int newEnd = repair.start() + repair.replacement().length();
            if (position > repair.start()) {
                position = position >= newEnd ? position - newEnd + repair.end() : Math.min(position, repair.end());
            }
        }
        return Math.min(range.start() + position, range.end());
    }

    SourceRange origin(int start, int end) {
        return new SourceRange(file(), original(start), original(end));
    }
}
