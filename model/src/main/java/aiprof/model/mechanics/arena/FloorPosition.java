package aiprof.model.mechanics.arena;

import aiprof.model.field.VectorValue;

/** A place on the floor. */
public record FloorPosition(double x, double z) {
    public static FloorPosition of(VectorValue place) {
        return new FloorPosition(place.at(0), place.at(1));
    }
}
