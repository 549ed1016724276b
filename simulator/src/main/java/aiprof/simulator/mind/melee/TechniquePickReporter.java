package aiprof.simulator.mind.melee;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.TechniqueAbortReason;
import java.util.Arrays;

/**
 * Reports an AI's technique picks to the listener. A throw at a lying target is chosen and aborts on every frame, so
 * repeated picks that abort in their own frame count once, until some technique is performed.
 */
final class TechniquePickReporter {
    private final Body body;
    private final TechniqueWeights table;
    private final boolean[] muted;
    private boolean anyMuted;
    private int technique;
    private boolean announced;
    private boolean performed;
    private boolean idle;

    TechniquePickReporter(Body body, TechniqueWeights table, int techniques) {
        this.body = body;
        this.table = table;
        muted = new boolean[techniques];
    }

    void reset() {
        unmute();
        idle = false;
    }

    /** Records a pick. It is reported once it is known to count, which is always within the same frame. */
    void chosen(CompiledTechnique technique) {
        this.technique = technique.number;
        announced = false;
        performed = false;
    }

    void announce() {
        if (!announced) {
            announced = true;
            idle = false;
            listener().techniqueChosen(frame(), body.index(), technique, table);
        }
    }

    void performed() {
        announce();
        if (!performed) {
            performed = true;
            unmute();
            listener().techniquePerformed(frame(), body.index(), technique);
        }
    }

    void aborted(TechniqueAbortReason reason) {
        if (!announced) {
            if (muted[technique]) {
                return;
            }
            muted[technique] = true;
            anyMuted = true;
        }
        announce();
        listener().techniqueAborted(frame(), body.index(), technique, reason);
    }

    void foundNothing() {
        if (!idle) {
            idle = true;
            listener().foundNoTechnique(frame(), body.index(), table);
        }
    }

    void foundNoEvade() {
        if (table.end() > table.first()) {
            listener().foundNoTechnique(frame(), body.index(), table);
        }
    }

    private void unmute() {
        if (anyMuted) {
            Arrays.fill(muted, false);
            anyMuted = false;
        }
    }

    private FightListener listener() {
        return body.fight().listener();
    }

    private int frame() {
        return body.fight().frame();
    }
}
