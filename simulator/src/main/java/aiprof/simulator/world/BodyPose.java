package aiprof.simulator.world;

import aiprof.simulator.world.terrain.Vec2;

/** Where a body is, which way it faces and how it moves. Y is up; facing +z, a body has +x on its left. */
public class BodyPose {
    final Vec2 position = new Vec2();
    double y;
    double facingX;
    double facingZ = 1;
    double velocityX;
    double velocityY;
    double velocityZ;

    public final double x() {
        return position.x;
    }

    /** The height of the feet above the floor. */
    public final double y() {
        return y;
    }

    public final double z() {
        return position.z;
    }

    public final double facingX() {
        return facingX;
    }

    public final double facingZ() {
        return facingZ;
    }

    /** The last frame's displacement in x; likewise for the other two axes. */
    public final double velocityX() {
        return velocityX;
    }

    public final double velocityY() {
        return velocityY;
    }

    public final double velocityZ() {
        return velocityZ;
    }

    /** The horizontal distance. */
    public final double distanceTo(BodyPose other) {
        return Vec2.length(other.x() - x(), other.z() - z());
    }

    /** The part of a world vector that points ahead of this body. */
    public final double forwardPart(double worldX, double worldZ) {
        return worldX * facingX + worldZ * facingZ;
    }

    /** The part of a world vector that points to this body's left. */
    public final double leftPart(double worldX, double worldZ) {
        return worldX * facingZ - worldZ * facingX;
    }

    /** The world x of a vector in this body's own axes. */
    public final double worldX(double left, double forward) {
        return forward * facingX + left * facingZ;
    }

    /** The world z of a vector in this body's own axes. */
    public final double worldZ(double left, double forward) {
        return forward * facingZ - left * facingX;
    }

    /** Moves the body to a position at once, ignoring obstacles. */
    public final void placeAt(double x, double z) {
        position.set(x, z);
    }

    /** Faces along a vector at once. A zero or invalid vector changes nothing. */
    public final void face(double alongX, double alongZ) {
        double length = Vec2.length(alongX, alongZ);
        if (length > 0 && length < Double.POSITIVE_INFINITY) {
            facingX = alongX / length;
            facingZ = alongZ / length;
        }
    }

    /** Turns towards a vector, by at most the angle with the given cosine and sine. */
    final void turn(double towardsX, double towardsZ, double cosine, double sine) {
        double ahead = forwardPart(towardsX, towardsZ);
        double left = leftPart(towardsX, towardsZ);
        if (ahead >= 0 && Math.abs(left) <= 1e-9 * ahead) {
            return;
        }
        if (Math.abs(left) * cosine > ahead * sine) {
            double leftwards = left >= 0 ? sine : -sine;
            double turnedX = worldX(leftwards, cosine);
            facingZ = worldZ(leftwards, cosine);
            facingX = turnedX;
        } else {
            face(towardsX, towardsZ);
        }
    }
}
