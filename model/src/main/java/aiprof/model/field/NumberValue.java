package aiprof.model.field;

/** A number. Every comparison is false where either side is unknown. */
public abstract class NumberValue extends FieldValue {
    NumberValue(FieldNode node) {
        super(node);
    }

    /** NaN where it is unknown, so that comparisons of whatever is computed from it are false too. */
    public double orNaN() {
        return node().value() instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    public boolean is(double other) {
        return orNaN() == other;
    }

    public boolean isNot(double other) {
        return isBelow(other) || isAbove(other);
    }

    public boolean isBelow(double limit) {
        return orNaN() < limit;
    }

    public boolean isBelow(NumberValue limit) {
        return isBelow(limit.orNaN());
    }

    public boolean isAbove(double limit) {
        return orNaN() > limit;
    }

    public boolean isAbove(NumberValue limit) {
        return isAbove(limit.orNaN());
    }

    public boolean isAtMost(double limit) {
        return orNaN() <= limit;
    }

    public boolean isAtLeast(double limit) {
        return orNaN() >= limit;
    }

    public boolean isOutside(double lowest, double highest) {
        return isBelow(lowest) || isAbove(highest);
    }
}
