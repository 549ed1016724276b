package aiprof.model.mechanics.weapon;

/**
 * A numeric value that may be drawn at random for each particle.
 *
 * @param spread half the width of a uniform range, or the standard deviation of a bell curve
 */
public record RandomQuantity(double mean, double spread, boolean bellCurve) {
    public static final RandomQuantity ZERO = of(0);

    public static RandomQuantity of(double value) {
        return new RandomQuantity(value, 0, false);
    }

    public static RandomQuantity between(double first, double second) {
        return new RandomQuantity((first + second) / 2, Math.abs(second - first) / 2, false);
    }

    public boolean isFixed() {
        return spread == 0;
    }
}
