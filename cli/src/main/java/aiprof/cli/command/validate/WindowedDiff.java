package aiprof.cli.command.validate;

import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.myers.MyersDiff;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Compares two texts a few thousand lines at a time, since the Myers algorithm is quadratic in the number of changes.
 */
final class WindowedDiff {
    private static final int WINDOW = 2000;

    private final List<String> before;
    private final List<String> after;
    private final List<Change> changes = new ArrayList<>();
    private int doneBefore;
    private int doneAfter;

    private WindowedDiff(List<String> before, List<String> after) {
        this.before = before;
        this.after = after;
    }

    static Patch<String> between(List<String> before, List<String> after) {
        WindowedDiff diff = new WindowedDiff(before, after);
        while (diff.doneBefore < before.size() || diff.doneAfter < after.size()) {
            diff.advance();
        }
        return Patch.generate(before, after, diff.changes);
    }

    /**
     * Keeps only changes that start in the window's first half, since those near its end may be artefacts of the cut.
     */
    private void advance() {
        int fromBefore = doneBefore;
        int fromAfter = doneAfter;
        List<String> older = window(before, fromBefore);
        List<String> newer = window(after, fromAfter);
        List<Change> found = new ArrayList<>(new MyersDiff<String>().computeDiff(older, newer, null));
        found.sort(Comparator.comparingInt(change -> change.startOriginal));
        for (Change change : found) {
            doneBefore = fromBefore + change.startOriginal;
            doneAfter = fromAfter + change.startRevised;
            if (change.startOriginal > WINDOW / 2) {
                return;
            }
            changes.add(new Change(
                    change.deltaType,
                    doneBefore,
                    fromBefore + change.endOriginal,
                    doneAfter,
                    fromAfter + change.endRevised));
        }
        doneBefore = fromBefore + older.size();
        doneAfter = fromAfter + newer.size();
    }

    private static List<String> window(List<String> lines, int from) {
        return lines.subList(from, Math.min(lines.size(), from + WINDOW));
    }
}
