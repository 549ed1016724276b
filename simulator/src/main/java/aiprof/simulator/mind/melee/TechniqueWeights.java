package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.simulator.world.TechniqueWeightTable;
import org.jspecify.annotations.Nullable;

/** The effective weights of one branch, the product of factors that gives each, and the draw from them. */
final class TechniqueWeights implements TechniqueWeightTable {
    /** Anything less is a rounding error, such as the cosine of a right angle. */
    private static final double LEAST = 1e-4;

    private static final ZeroWeightReason[] REASONS = ZeroWeightReason.values();

    private final CompiledMeleeProfile profile;
    private final double[] weights;

    // Ordinals, since storing a reference costs a write barrier and this is the simulator's hottest loop.
    private final int[] reasons;

    private TechniqueBranch branch = TechniqueBranch.ATTACK;
    private int first;
    private int end;
    private double distance;
    private double product;
    private ZeroWeightReason zeroedBy = ZeroWeightReason.WEIGHT_ZERO;

    TechniqueWeights(CompiledMeleeProfile profile) {
        this.profile = profile;
        weights = new double[profile.techniques.length];
        reasons = new int[profile.techniques.length];
    }

    void begin(TechniqueBranch of, double toTarget) {
        branch = of;
        first = profile.first(of);
        end = profile.end(of);
        distance = toTarget;
    }

    /** Starts the product of one technique's factors. */
    void start(double weight) {
        product = weight;
    }

    /** Multiplies the product by a factor. Returns whether any weight is left. */
    boolean times(double factor, ZeroWeightReason ifZero) {
        product *= factor;
        return needs(product >= LEAST, ifZero);
    }

    /** Sets the product to zero unless the condition holds. Returns whether it holds. */
    boolean needs(boolean condition, ZeroWeightReason otherwise) {
        if (!condition) {
            product = 0;
            zeroedBy = otherwise;
        }
        return condition;
    }

    /** Makes the product a technique's weight. */
    void finish(int technique) {
        weights[technique] = product;
        reasons[technique] = zeroedBy.ordinal();
    }

    void set(int technique, double weight) {
        weights[technique] = weight;
    }

    void ruleOut(int technique, ZeroWeightReason reason) {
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
    CompiledTechnique at(double point) {
        double rest = point;
        int drawn = first;
        for (int technique = first; technique < end && rest >= 0; technique++) {
            if (weights[technique] > 0) {
                drawn = technique;
                rest -= weights[technique];
            }
        }
        return profile.techniques[drawn];
    }

    @Override
    public TechniqueBranch branch() {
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
    public @Nullable ZeroWeightReason zeroReason(int technique) {
        return weights[technique] > 0 ? null : REASONS[reasons[technique]];
    }

    @Override
    public double distance() {
        return distance;
    }
}
