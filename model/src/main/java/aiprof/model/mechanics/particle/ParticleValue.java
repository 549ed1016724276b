package aiprof.model.mechanics.particle;

/**
 * A number in a particle: a constant, a random range or a variable. For a variable, the range is that of its first value.
 *
 * @param spread half the width of a uniform range, or the standard deviation of a bell curve
 * @param variable the index of the variable that it names, or {@link #NO_VARIABLE}
 */
public record ParticleValue(double mean, double spread, boolean bellCurve, int variable) {
    public static final int NO_VARIABLE = -1;
    public static final ParticleValue ZERO = of(0);

    public static ParticleValue of(double value) {
        return new ParticleValue(value, 0, false, NO_VARIABLE);
    }

    public static ParticleValue between(double first, double second) {
        return new ParticleValue((first + second) / 2, Math.abs(second - first) / 2, false, NO_VARIABLE);
    }

    public boolean isVariable() {
        return variable != NO_VARIABLE;
    }

    public boolean isConstant() {
        return spread == 0 && !isVariable();
    }
}
