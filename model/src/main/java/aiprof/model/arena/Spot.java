package aiprof.model.arena;

import aiprof.model.value.VectorValue;

/** A place on the floor. */
public record Spot(double x, double z) {
    public static Spot of(VectorValue place) {
        return new Spot(place.at(0), place.at(1));
    }
}
