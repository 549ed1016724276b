package aiprof.simulator.melee;

import aiprof.model.moves.ZeroReason;

/** A weight as its factors are applied one by one. It remembers the first that brings it to zero. */
final class Product {
    double value;
    ZeroReason reason = ZeroReason.WEIGHT_ZERO;

    void start(double weight) {
        value = weight;
    }

    /** Multiplies the weight by a factor. Returns whether any weight is left. */
    boolean times(double factor, ZeroReason ifZero) {
        value *= factor;
        return value >= Weights.LEAST || zero(ifZero);
    }

    /** Sets the weight to zero unless the condition holds. Returns whether it holds. */
    boolean needs(boolean condition, ZeroReason otherwise) {
        return condition || zero(otherwise);
    }

    /** Sets the weight to zero and returns false, so that a chain of factors stops here. */
    boolean zero(ZeroReason why) {
        value = 0;
        reason = why;
        return false;
    }

    void writeTo(Weights table, Plan plan) {
        if (value > 0) {
            table.set(plan.number, value);
        } else {
            table.ruleOut(plan.number, reason);
        }
    }
}
