package aiprof.model.mechanics.moves;

import java.util.Locale;

/** A side of a character: where it moves, or where a move needs its target. */
public enum BodySide {
    FRONT(0, 1),
    BACK(0, -1),
    LEFT(1, 0),
    RIGHT(-1, 0);

    private final int left;
    private final int forward;

    BodySide(int left, int forward) {
        this.left = left;
        this.forward = forward;
    }

    /** The leftward part of the unit vector that points to this side. */
    public int left() {
        return left;
    }

    /** The forward part of the unit vector that points to this side. */
    public int forward() {
        return forward;
    }

    /** The side that a vector in the character's own axes points to most nearly. */
    public static BodySide nearest(double left, double forward) {
        if (Math.abs(forward) >= Math.abs(left)) {
            return forward >= 0 ? FRONT : BACK;
        }
        return left > 0 ? LEFT : RIGHT;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
