package aiprof.simulator.world.senses;

import aiprof.simulator.world.SimMath;

/**
 * The two fields of view of a class. Each reaches its full distance inside its inner half-angle and fades to nothing at
 * its outer one; the angles are given as cosines.
 */
public record VisionField(
        double centralDistance,
        double peripheralDistance,
        double verticalSine,
        double centralInner,
        double centralOuter,
        double peripheralInner,
        double peripheralOuter) {
    /** Within this distance the vertical limit does not apply. */
    private static final double NEAR = 20;

    /**
     * How well an unobstructed target is seen.
     *
     * @param cosine of the angle between the look direction and the target
     * @param elevationSine of the target's angle above the look plane
     * @param recognised whether the target is a definite contact already
     */
    public SightLevel sight(double distance, double cosine, double elevationSine, boolean recognised) {
        if (distance > centralDistance
                || cosine < peripheralOuter
                || (distance > NEAR && Math.abs(elevationSine) > verticalSine)) {
            return SightLevel.UNSEEN;
        }
        if (recognised || distance < centralReach(cosine)) {
            return SightLevel.CENTRAL;
        }
        return distance < peripheralReach(cosine) ? SightLevel.PERIPHERAL : SightLevel.UNSEEN;
    }

    public double centralReach(double cosine) {
        return cosine < peripheralInner ? 0 : centralDistance * fade(cosine, centralInner, centralOuter);
    }

    public double peripheralReach(double cosine) {
        return peripheralDistance * fade(cosine, peripheralInner, peripheralOuter);
    }

    private static double fade(double cosine, double inner, double outer) {
        if (inner <= outer) {
            return cosine >= outer ? 1 : 0;
        }
        return SimMath.saturate((cosine - outer) / (inner - outer));
    }
}
