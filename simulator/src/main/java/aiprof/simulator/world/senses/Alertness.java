package aiprof.simulator.world.senses;

import aiprof.model.profile.game.AlertLevel;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;

/** An AI's alert level: how it rises, when that startles, and how it decays. */
public final class Alertness {
    private static final int SURPRISE_FRAMES = 60;
    private static final AlertLevel[] LEVELS = AlertLevel.values();

    private final Body body;
    private final AiPerceptionSpec spec;
    private AlertLevel level = AlertLevel.Lull;
    private int settledFrame;
    private int waryFrame;

    Alertness(Body body, AiPerceptionSpec spec) {
        this.body = body;
        this.spec = spec;
    }

    public AlertLevel level() {
        return level;
    }

    public boolean isAtLeast(AlertLevel other) {
        return level.compareTo(other) >= 0;
    }

    public void enterCombat() {
        if (level != AlertLevel.Combat) {
            change(AlertLevel.Combat);
        }
    }

    public void leaveCombat() {
        if (level == AlertLevel.Combat) {
            change(AlertLevel.High);
        }
    }

    void reset(boolean inCombat) {
        level = inCombat ? AlertLevel.Combat : spec.initialAlert();
        settledFrame = 0;
        waryFrame = SimMath.LONG_AGO;
    }

    /** Returns whether the rise startles the AI. */
    boolean raise(AlertLevel wanted) {
        int now = body.fight().frame();
        if (isAtLeast(wanted)) {
            settledFrame = level == wanted ? now : settledFrame;
            return false;
        }
        if (!isAtLeast(AlertLevel.Medium)) {
            waryFrame = now;
        }
        change(wanted);
        if (!isAtLeast(AlertLevel.High) || now - waryFrame > SURPRISE_FRAMES) {
            return false;
        }
        waryFrame = SimMath.LONG_AGO;
        return true;
    }

    /** Advances alert decay by one frame while the AI idles or patrols. */
    public void calmDown() {
        leaveCombat();
        int frames = spec.calming().get(level.ordinal());
        if (frames > 0 && body.fight().frame() - settledFrame >= frames && level.compareTo(spec.minimalAlert()) > 0) {
            change(LEVELS[level.ordinal() - 1]);
        }
    }

    /** Restarts the decay timer, as when the AI returns to its job. */
    public void settle() {
        settledFrame = body.fight().frame();
    }

    private void change(AlertLevel next) {
        level = next;
        settle();
        body.fight().listener().alertChanged(settledFrame, body.index(), next);
    }
}
