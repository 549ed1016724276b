package aiprof.simulator.melee;

import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.melee.Branch;
import aiprof.simulator.core.WeightTable;
import org.jspecify.annotations.Nullable;

/** The effective weights of one branch, and the draw from them. */
final class Weights implements WeightTable {
    /** Anything less is a rounding error, such as the cosine of a right angle. */
    static final double LEAST = 1e-4;

    private static final ZeroReason[] REASONS = ZeroReason.values();

    private final Style style;
    private final double[] weights;

    // Ordinals, since storing a reference costs a write barrier and this is the simulator's hottest loop.
    private final int[] reasons;

    private Branch branch = Branch.ATTACK;
    private int first;
    private int end;
    private double distance;

    Weights(Style style) {
        this.style = style;
        weights = new double[style.plans.length];
        reasons = new int[style.plans.length];
    }

    void begin(Branch of, double toTarget) {
        branch = of;
        first = style.first(of);
        end = style.end(of);
        distance = toTarget;
    }

    void set(int technique, double weight) {
        weights[technique] = weight;
    }

    void ruleOut(int technique, ZeroReason reason) {
        weights[technique] = 0;
        reasons[technique] = reason.ordinal();
    }

    double total() {
        double total = 0;
        for (int technique = first; technique < end; technique++) {
            total += weights[technique];
        }
        return total;
    }

    /** The technique at this point of the cumulative weights, from 0 up to the total, which must be above 0. */
    Plan at(double point) {
        double rest = point;
        int drawn = first;
        for (int technique = first; technique < end && rest >= 0; technique++) {
            if (weights[technique] > 0) {
                drawn = technique;
                rest -= weights[technique];
            }
        }
        return style.plans[drawn];
    }

    @Override
    public Branch branch() {
        return branch;
    }

    @Override
    public int first() {
        return first;
    }

    @Override
    public int end() {
        return end;
    }

    @Override
    public double weight(int technique) {
        return weights[technique];
    }

    @Override
    public @Nullable ZeroReason zeroReason(int technique) {
        return weights[technique] > 0 ? null : REASONS[reasons[technique]];
    }

    @Override
    public double distance() {
        return distance;
    }
}
