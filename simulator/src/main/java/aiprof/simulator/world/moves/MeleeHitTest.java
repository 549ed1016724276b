package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.moves.CompiledAttack.Ray;

/**
 * Whether a blow really touches a body. The game tests the meshes of their parts. Here the blow is its extent, and the
 * body is a row of circles: one while it is up, several while it lies, and more along a limb that it strikes with.
 */
final class MeleeHitTest {
    private static final int LYING_CIRCLES_EACH_WAY = 2;
    private static final int LIMB_CIRCLES = 8;

    private final Assumptions assumptions;
    private final double radius;

    MeleeHitTest(Assumptions assumptions) {
        this.assumptions = assumptions;
        radius = assumptions.use(Assumption.BODY_RADIUS);
    }

    boolean touches(CompiledAttack attack, Ray ray, Body attacker, MeleeMovePlayer defender) {
        Body victim = defender.body();
        if (ReachPredictor.meetsHeight(attack, ray, attacker.y(), victim, null, 0)
                && touchesTrunk(attack, ray, attacker, victim)) {
            return true;
        }
        CompiledAttack own = defender.playing();
        return own != null
                && attack.hasExtents()
                && own.hasExtents()
                && touchesLimb(attack, ray, attacker, victim, own);
    }

    private boolean touchesTrunk(CompiledAttack attack, Ray ray, Body attacker, Body victim) {
        int circles = victim.isLying() ? LYING_CIRCLES_EACH_WAY : 0;
        double spacing = circles == 0 ? 0 : Math.max(0, assumptions.use(Assumption.LYING_REACH) - radius) / circles;
        for (int circle = -circles; circle <= circles; circle++) {
            if (touchesCircle(attack, ray, attacker, victim, 0, circle * spacing, radius)) {
                return true;
            }
        }
        return false;
    }

    private boolean touchesLimb(CompiledAttack attack, Ray ray, Body attacker, Body victim, CompiledAttack own) {
        for (Ray limb : own.extents) {
            boolean level = attacker.y() + ray.minY() < victim.y() + limb.maxY()
                    && victim.y() + limb.minY() < attacker.y() + ray.maxY();
            if (level && limb.frame() == victim.playback().played() - 1) {
                double thickness = assumptions.use(Assumption.LIMB_RADIUS);
                for (int circle = 1; circle <= LIMB_CIRCLES; circle++) {
                    double along = (limb.length() - thickness) * circle / LIMB_CIRCLES;
                    if (touchesCircle(
                            attack, ray, attacker, victim, limb.left() * along, limb.forward() * along, thickness)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** The circle's centre is in the victim's axes. A blow with limbs of both sides has its extent's mirror image too. */
    private static boolean touchesCircle(
            CompiledAttack attack, Ray ray, Body attacker, Body victim, double toLeft, double ahead, double size) {
        double apartX = victim.x() + victim.worldX(toLeft, ahead) - attacker.x();
        double apartZ = victim.z() + victim.worldZ(toLeft, ahead) - attacker.z();
        double left = attacker.leftPart(apartX, apartZ);
        double forward = attacker.forwardPart(apartX, apartZ);
        if (attack.reaches(ray, left, forward, size)) {
            return true;
        }
        BodySide side = attack.move().direction();
        boolean sideways = side == BodySide.LEFT || side == BodySide.RIGHT;
        return ray.impact().twoSided()
                && attack.reaches(ray, sideways ? left : -left, sideways ? -forward : forward, size);
    }
}
