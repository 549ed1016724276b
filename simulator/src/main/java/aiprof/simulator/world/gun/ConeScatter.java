package aiprof.simulator.world.gun;

import aiprof.model.mechanics.weapon.SpreadCone;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.aim.DirectionRotations;
import aiprof.simulator.world.terrain.Vec3;
import org.apache.commons.rng.UniformRandomProvider;

/** Randomly deflects a direction within an emitter's cone. */
final class ConeScatter {
    private final Vec3 left = new Vec3();
    private final Vec3 up = new Vec3();

    /** Turns the unit direction, and returns the angle in radians. */
    double stray(Vec3 direction, SpreadCone cone, double inaccuracy, Body shooter) {
        double halfAngle = Math.toRadians(SimMath.clamp(Math.abs(cone.halfAngle(inaccuracy)), 0, 180));
        if (halfAngle == 0) {
            return 0;
        }
        UniformRandomProvider random = shooter.randomStreams().stream(RandomPurpose.CONE);
        double angle = halfAngle * SimMath.saturate(power(random.nextDouble(), cone.exponent()));
        double sideways;
        double upwards;
        double squared;
        do {
            sideways = 2 * random.nextDouble() - 1;
            upwards = 2 * random.nextDouble() - 1;
            squared = sideways * sideways + upwards * upwards;
        } while (squared > 1 || squared == 0);
        double halfSine = DirectionRotations.sine(angle / 2);
        double across = 2 * halfSine * DirectionRotations.cosine(angle / 2) / Math.sqrt(squared);
        up.setCross(direction, left.setLeftOf(direction));
        direction
                .scale(1 - 2 * halfSine * halfSine)
                .addScaled(left, across * sideways)
                .addScaled(up, across * upwards);
        return angle;
    }

    /** Whole and half exponents are the common biases, and need no logarithm. */
    private static double power(double base, double exponent) {
        if (exponent == 1 || exponent == 2) {
            return exponent == 1 ? base : base * base;
        }
        return exponent == 1.5 ? base * Math.sqrt(base) : StrictMath.pow(base, exponent);
    }
}
