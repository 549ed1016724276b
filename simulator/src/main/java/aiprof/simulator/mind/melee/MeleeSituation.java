package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.Stance;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.moves.BlockHeights;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.terrain.Vec2;
import org.jspecify.annotations.Nullable;

/** The state of an AI and its target at a pick. Angles are computed only when a factor is on its ramp. */
final class MeleeSituation {
    private static final double ROUNDING = 1e-12;
    private static final double DANGER_SIGHT = 50;
    private static final double LEAST_FRONT_FACTOR = 0.35;
    private static final Ramp STRICT_DIRECTION = new Ramp(45, 60);
    private static final Ramp GENEROUS_DIRECTION = new Ramp(70, 110);
    private static final Ramp THROW_SIDE = new Ramp(60, 90);

    final Body body;
    Body target;
    Stance stance = Stance.STAND;
    int frame;
    double distance;
    /** The target's radius, as the AI takes it. */
    double radius;

    /** The target's speed towards the AI. */
    double closing;

    /** The distance to a danger zone on the line to the target. */
    double danger;

    /** What the target could block right now. */
    @Nullable
    BlockHeights blockHeights;

    // The target's direction and velocity, in the AI's axes.
    private double left;
    private double forward;
    private double leftSpeed;
    private double forwardSpeed;
    private final Vec2 velocity = new Vec2();

    /** A factor that is 1 up to one angle, and falls in a straight line to 0 at another. */
    private record Ramp(double full, double none, double fullCosine, double noneCosine) {
        Ramp(double full, double none) {
            this(full, none, SimMath.cosDegrees(full), SimMath.cosDegrees(none));
        }

        double at(double cosine) {
            if (cosine >= fullCosine) {
                return 1;
            }
            return cosine <= noneCosine ? 0 : (none - SimMath.acosDegrees(cosine)) / (none - full);
        }
    }

    MeleeSituation(Body body) {
        this.body = body;
        target = body;
    }

    void observe(MeleeMovePlayer enemy) {
        target = enemy.body();
        radius = enemy.simulation().planning.radiusOf(target);
        stance = body.stance();
        frame = body.fight().frame();
        double apartX = target.x() - body.x();
        double apartZ = target.z() - body.z();
        distance = Vec2.length(apartX, apartZ);
        double towardsX = distance > 0 ? apartX / distance : body.facingX();
        double towardsZ = distance > 0 ? apartZ / distance : body.facingZ();
        left = body.leftPart(towardsX, towardsZ);
        forward = body.forwardPart(towardsX, towardsZ);
        target.expectedVelocity(velocity);
        leftSpeed = body.leftPart(velocity.x, velocity.z);
        forwardSpeed = body.forwardPart(velocity.x, velocity.z);
        closing = -(leftSpeed * left + forwardSpeed * forward);
        blockHeights = enemy.guardAgainst(body);
        danger = body.fight().terrain().dangerDistance(body.x(), body.z(), towardsX, towardsZ, distance + DANGER_SIGHT);
    }

    /** Whether the AI was directly facing its target at the last observation. */
    boolean wasFacing() {
        return forward > 1 - ROUNDING;
    }

    double directionFactor(CompiledTechnique technique) {
        BodySide side = technique.direction;
        if (side == null) {
            return 1;
        }
        double cosine = left * side.left() + forward * side.forward();
        double factor = (technique.generous ? GENEROUS_DIRECTION : STRICT_DIRECTION).at(cosine);
        return side == BodySide.FRONT && factor < LEAST_FRONT_FACTOR ? LEAST_FRONT_FACTOR : factor;
    }

    double throwSideFactor(boolean fromBehind) {
        double alike = body.forwardPart(target.facingX(), target.facingZ());
        return THROW_SIDE.at(fromBehind ? alike : -alike);
    }

    /** The absolute cosine of the turn that points a side at the target's predicted position. */
    double turnFactor(BodySide side, double frames) {
        double aimLeft = left * distance + leftSpeed * frames;
        double aimForward = forward * distance + forwardSpeed * frames;
        double along = aimLeft * side.left() + aimForward * side.forward();
        double squared = aimLeft * aimLeft + aimForward * aimForward;
        return along * along >= squared * (1 - ROUNDING) ? 1 : Math.abs(along) / Math.sqrt(squared);
    }

    /** The AI's bearing from the target, in degrees: 0 straight ahead, positive on the target's right. */
    double bearingFromTarget() {
        double apartX = body.x() - target.x();
        double apartZ = body.z() - target.z();
        return SimMath.atanDegrees(-target.leftPart(apartX, apartZ), target.forwardPart(apartX, apartZ));
    }
}
