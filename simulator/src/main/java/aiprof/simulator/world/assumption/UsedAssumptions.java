package aiprof.simulator.world.assumption;

import java.util.BitSet;

/** The assumed values read to compile one piece of data. They count as used only once a fight uses it. */
public final class UsedAssumptions {
    private final Assumptions assumptions;
    private final BitSet slots = new BitSet();
    private boolean relied;

    UsedAssumptions(Assumptions assumptions) {
        this.assumptions = assumptions;
    }

    /** Reads a value while compiling. */
    public double get(Assumption assumption) {
        return read(assumption.ordinal());
    }

    /** As {@link #get}, rounded to a whole number. */
    public int getWhole(Assumption assumption) {
        return (int) Math.round(get(assumption));
    }

    /** Reads a figure of a stand-in attack while compiling. */
    public double get(StandInAttack attack, StandInAttack.Figure figure) {
        return read(attack.slot(figure));
    }

    public int getWhole(StandInAttack attack, StandInAttack.Figure figure) {
        return (int) Math.round(get(attack, figure));
    }

    /** Marks every value that was read as used. Cheap enough for the frame loop. */
    public void rely() {
        if (!relied) {
            slots.stream().forEach(assumptions::mark);
            relied = true;
        }
    }

    private double read(int slot) {
        slots.set(slot);
        return assumptions.valueAt(slot);
    }
}
