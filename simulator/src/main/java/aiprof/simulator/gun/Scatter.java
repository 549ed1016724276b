package aiprof.simulator.gun;

import aiprof.model.weapon.Cone;
import aiprof.simulator.aim.Bearings;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.math.Vec3;
import org.apache.commons.rng.UniformRandomProvider;

/** Randomly deflects a direction within an emitter's cone. */
final class Scatter {
    private final Vec3 left = new Vec3();
    private final Vec3 up = new Vec3();

    /** Turns the unit direction, and returns the angle in radians. */
    double stray(Vec3 direction, Cone cone, double inaccuracy, Body shooter) {
        double halfAngle = Math.toRadians(Numbers.clamp(Math.abs(cone.halfAngle(inaccuracy)), 0, 180));
        if (halfAngle == 0) {
            return 0;
        }
        UniformRandomProvider random = shooter.dice().stream(Purpose.CONE);
        double angle = halfAngle * Numbers.saturate(power(random.nextDouble(), cone.exponent()));
        double sideways;
        double upwards;
        double squared;
        do {
            sideways = 2 * random.nextDouble() - 1;
            upwards = 2 * random.nextDouble() - 1;
            squared = sideways * sideways + upwards * upwards;
        } while (squared > 1 || squared == 0);
        double halfSine = Bearings.sine(angle / 2);
        double across = 2 * halfSine * Bearings.cosine(angle / 2) / Math.sqrt(squared);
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
