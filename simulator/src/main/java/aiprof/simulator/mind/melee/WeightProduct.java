package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.ZeroWeightReason;

/** A weight as its factors are applied one by one. It remembers the first that brings it to zero. */
final class WeightProduct {
    double value;
    ZeroWeightReason reason = ZeroWeightReason.WEIGHT_ZERO;

    void start(double weight) {
        value = weight;
    }

    /** Multiplies the weight by a factor. Returns whether any weight is left. */
    boolean times(double factor, ZeroWeightReason ifZero) {
        value *= factor;
        return value >= TechniqueWeights.LEAST || zero(ifZero);
    }

    /** Sets the weight to zero unless the condition holds. Returns whether it holds. */
    boolean needs(boolean condition, ZeroWeightReason otherwise) {
        return condition || zero(otherwise);
    }

    /** Sets the weight to zero and returns false, so that a chain of factors stops here. */
    boolean zero(ZeroWeightReason why) {
        value = 0;
        reason = why;
        return false;
    }

    void writeTo(TechniqueWeights table, CompiledTechnique technique) {
        if (value > 0) {
            table.set(technique.number, value);
        } else {
            table.ruleOut(technique.number, reason);
        }
    }
}
