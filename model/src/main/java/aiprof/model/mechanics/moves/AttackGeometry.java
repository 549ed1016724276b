package aiprof.model.mechanics.moves;

import aiprof.model.field.NumberRowsValue;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationAttack;
import aiprof.model.profile.animation.AttackExtent;
import java.util.List;
import java.util.Optional;

/**
 * An attack's reach as the AI estimates it.
 *
 * @param reach the largest value of the attack ring, which includes the attack's travel
 * @param limb the length of the extent that reaches farthest
 */
public record AttackGeometry(double reach, double limb) {
    /** An AI that plans an attack takes this much off its reach. */
    public static final double PLANNING_MARGIN = 3;

    /** The range that a run-in aims for. */
    public double idealRange() {
        return reach - limb / 2;
    }

    /** Empty if the animation has no ring or no extents, as in an export made beside a COLLADA file. */
    public static Optional<AttackGeometry> of(Animation animation) {
        NumberRowsValue ring = animation.attackRing();
        double reach = 0;
        for (int ray = 0; ray < ring.size(); ray++) {
            reach = Math.max(reach, ring.at(ray, 0));
        }
        double farthest = -1;
        double limb = 0;
        double[][] path = path(animation.velocities());
        for (AnimationAttack attack : damagingBlows(animation)) {
            int frame = attack.start().or(0);
            for (AttackExtent extent : attack.extents()) {
                double[] body = path[Math.max(0, Math.min(++frame, path.length - 1))];
                double angle = Math.toRadians(extent.angle().or(0));
                double length = extent.length().or(0);
                double tip = StrictMath.hypot(
                        body[0] + length * StrictMath.sin(angle), body[1] + length * StrictMath.cos(angle));
                if (tip > farthest) {
                    farthest = tip;
                    limb = length;
                }
            }
        }
        return ring.size() == 0 || farthest < 0 ? Optional.empty() : Optional.of(new AttackGeometry(reach, limb));
    }

    /** The attack entries that make an animation an attack, whatever its flags. Uncertain ones are included. */
    public static List<AnimationAttack> damagingBlows(Animation animation) {
        return animation.blows().stream().filter(attack -> !isHarmless(attack)).toList();
    }

    private static boolean isHarmless(AnimationAttack attack) {
        return attack.hitPoints().isAtMost(0)
                || (attack.bones().isKnown() && attack.bones().bits() == 0)
                || attack.start().isAbove(attack.end());
    }

    /** Where the body is, leftwards and forwards, after each number of frames. */
    private static double[][] path(NumberRowsValue velocities) {
        double[][] path = new double[velocities.size() + 1][2];
        for (int frame = 0; frame < velocities.size(); frame++) {
            path[frame + 1][0] = path[frame][0] + velocities.at(frame, 0);
            path[frame + 1][1] = path[frame][1] + velocities.at(frame, 1);
        }
        return path;
    }
}
