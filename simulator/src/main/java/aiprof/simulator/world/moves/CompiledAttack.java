package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.AttackBlockTraits;
import aiprof.model.mechanics.moves.AttackGeometry;
import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.ComboAnimationLinks;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.terrain.Vec2;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** One animation of an attack move. */
public final class CompiledAttack {
    /**
     * A blow's extent on one frame, relative to the body's position on that frame.
     *
     * @param left with {@code forward}, a unit vector in the attacker's axes
     */
    record Ray(int frame, BlowEffect impact, double left, double forward, double length, double minY, double maxY) {}

    /**
     * Where the attack reaches.
     *
     * @param wedgeCosine for an attack without extents, whose rays are wedges, the cosine of their half-angle; else NaN
     * @param roughReach by {@link BodySide}, the distance within which an AI that plans it expects to touch its target
     */
    record Shape(List<Ray> rays, AttackGeometry geometry, double wedgeCosine, double[] roughReach) {}

    /**
     * The data that links this animation to others.
     *
     * @param weight its odds among the move's animations
     * @param atomicFrames the frames before its owner may cancel it
     */
    record Joints(String name, int weight, int atomicFrames, ComboAnimationLinks links) {}

    private static final int QUEUE_FRAMES = 4;

    final Ray[] extents;
    final double wedgeCosine;
    final double minY;
    final double maxY;

    /** No ray reaches farther than this from the body's position on any frame. */
    final double bound;

    private final MeleeMoveMetadata move;
    private final AnimationClip clip;
    private final BodySide push;
    private final Joints joints;
    private final double reach;
    private final double idealRange;
    private final double[] roughReach;
    private final AttackBlockTraits traits;
    private final int damage;
    private final int firstFrame;
    private final int lastFrame;

    CompiledAttack(MeleeMoveMetadata move, AnimationClip clip, BodySide push, Shape shape, Joints joints) {
        this.move = move;
        this.clip = clip;
        this.push = push;
        this.joints = joints;
        extents = shape.rays().stream()
                .sorted(Comparator.comparingInt(Ray::frame))
                .toArray(Ray[]::new);
        wedgeCosine = shape.wedgeCosine();
        reach = shape.geometry().reach();
        idealRange = shape.geometry().idealRange();
        roughReach = shape.roughReach();
        firstFrame = extents.length == 0 ? 0 : extents[0].frame();
        lastFrame = extents.length == 0 ? -1 : extents[extents.length - 1].frame();
        AttackBlockTraits union = AttackBlockTraits.NONE;
        int most = 0;
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        double longest = 0;
        for (Ray extent : extents) {
            union = union.union(extent.impact().traits());
            most = Math.max(most, extent.impact().damage());
            low = Math.min(low, extent.minY());
            high = Math.max(high, extent.maxY());
            longest = Math.max(longest, extent.length());
        }
        traits = union;
        damage = most;
        minY = low;
        maxY = high;
        bound = longest + pathLength(clip, lastFrame);
    }

    private static double pathLength(AnimationClip clip, int lastFrame) {
        double length = 0;
        for (int frame = 0; frame <= lastFrame; frame++) {
            length += Vec2.length(
                    clip.leftAfter(frame + 1) - clip.leftAfter(frame),
                    clip.forwardAfter(frame + 1) - clip.forwardAfter(frame));
        }
        return length;
    }

    public MeleeMoveMetadata move() {
        return move;
    }

    public AnimationClip clip() {
        return clip;
    }

    /** The direction in which its blows push, relative to the attacker. */
    BodySide push() {
        return push;
    }

    public double reach() {
        return reach;
    }

    public double idealRange() {
        return idealRange;
    }

    /** The distance within which an AI that plans it expects to touch a target on this side. */
    public double roughReach(BodySide side) {
        return roughReach[side.ordinal()];
    }

    public AttackBlockTraits traits() {
        return traits;
    }

    /** Whether any of its blows floors a victim. */
    public boolean knocksDown() {
        return Arrays.stream(extents).anyMatch(extent -> extent.impact().knocksDown());
    }

    /** The damage of its strongest blow. */
    public int damage() {
        return damage;
    }

    public int firstFrame() {
        return firstFrame;
    }

    public int lastFrame() {
        return lastFrame;
    }

    int rayCount() {
        return extents.length;
    }

    /** The rays are in order of their frames. */
    Ray ray(int index) {
        return extents[index];
    }

    /** How many frames must have played before a follow-up can take over. */
    public int cancelFrames() {
        return Math.max(joints.atomicFrames(), lastFrame + 1);
    }

    /** How many frames must have played before an AI queues a follow-up. */
    public int queueFrames() {
        return Math.min(cancelFrames(), clip.frames() - QUEUE_FRAMES);
    }

    /** Whether the next attack may follow it without a pause. */
    boolean linksTo(CompiledAttack next) {
        return joints.links().allow(next.joints.name());
    }

    /** Whether a ray touches a circle, whose centre is given in the attacker's axes. */
    boolean reaches(Ray extent, double targetLeft, double targetForward, double radius) {
        double along = targetLeft * extent.left() + targetForward * extent.forward();
        double squared = targetLeft * targetLeft + targetForward * targetForward;
        if (!hasExtents()) {
            double limit = extent.length() + radius;
            return squared <= limit * limit && along >= wedgeCosine * Math.sqrt(squared);
        }
        double nearest = along < 0 ? 0 : along > extent.length() ? extent.length() : along;
        return squared - 2 * along * nearest + nearest * nearest <= radius * radius;
    }

    int weight() {
        return joints.weight();
    }

    boolean hasExtents() {
        return Double.isNaN(wedgeCosine);
    }
}
