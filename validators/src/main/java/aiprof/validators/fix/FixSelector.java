package aiprof.validators.fix;

import aiprof.model.source.Fix;
import aiprof.model.source.TextEdit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Picks fixes that can be applied together. */
public final class FixSelector {
    private FixSelector() {}

    /** Selects the fixes of one file that overlap no earlier fix. The rest wait for the next pass. */
    public static List<Fix> compatible(List<Fix> fixes) {
        BitSet edited = new BitSet();
        List<Fix> taken = new ArrayList<>();
        for (Fix fix : fixes) {
            if (fix.edits().stream()
                    .allMatch(edit -> edited.get(edit.start(), reach(edit)).isEmpty())) {
                fix.edits().forEach(edit -> edited.set(edit.start(), reach(edit)));
                taken.add(fix);
            }
        }
        return taken;
    }

    /** An edit's end offset for overlap tests. An insertion counts as covering the next character. */
    private static int reach(TextEdit edit) {
        return Math.max(edit.end(), edit.start() + 1);
    }
}
