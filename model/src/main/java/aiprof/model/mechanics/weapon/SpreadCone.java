package aiprof.model.mechanics.weapon;

/**
 * How far a shot may stray from the barrel, in degrees.
 *
 * @param inaccuracy the part of the half-angle that a class's skill and the difficulty scale
 * @param centerBias above 0, shots gather in the middle; below 0, at the rim
 */
public record SpreadCone(double baseAngle, double inaccuracy, double centerBias) {
    public static final SpreadCone STRAIGHT = new SpreadCone(0, 0, 0);

    public double halfAngle(double inaccuracyMultiplier) {
        return baseAngle + inaccuracy * inaccuracyMultiplier;
    }

    /** A shot strays by the half-angle times a uniform fraction raised to this power. */
    public double exponent() {
        return centerBias >= 0 ? 1 + centerBias : 1 / (1 - centerBias);
    }
}
