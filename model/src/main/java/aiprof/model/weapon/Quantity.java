package aiprof.model.weapon;

/**
 * A numeric value that may be drawn at random for each particle.
 *
 * @param spread half the width of a uniform range, or the standard deviation of a bell curve
 */
public record Quantity(double mean, double spread, boolean bellCurve) {
    public static final Quantity ZERO = of(0);

    public static Quantity of(double value) {
        return new Quantity(value, 0, false);
    }

    public static Quantity between(double first, double second) {
        return new Quantity((first + second) / 2, Math.abs(second - first) / 2, false);
    }

    public boolean isFixed() {
        return spread == 0;
    }
}
