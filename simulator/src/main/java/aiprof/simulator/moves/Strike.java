package aiprof.simulator.moves;

import aiprof.model.moves.AttackGeometry;
import aiprof.model.moves.AttackTraits;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.Side;
import aiprof.simulator.core.Clip;
import aiprof.simulator.terrain.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** One animation of an attack move. */
public final class Strike {
    /**
     * Where the attack reaches.
     *
     * @param wedgeCosine for an attack without extents, whose rays are wedges, the cosine of their half-angle; else NaN
     * @param roughReach by {@link Side}, the distance within which an AI that plans it expects to touch its target
     */
    record Shape(List<Ray> rays, AttackGeometry geometry, double wedgeCosine, double[] roughReach) {}

    /**
     * The data that links this animation to others.
     *
     * @param weight its odds among the move's animations
     * @param atomicFrames the frames before its owner may cancel it
     * @param links the animations that may follow it without a pause
     */
    record Joints(String name, int weight, int atomicFrames, Set<String> links) {}

    final Ray[] rays;
    final double wedgeCosine;
    final double minY;
    final double maxY;

    /** No ray reaches farther than this from the body's position on any frame. */
    final double bound;

    private final MoveSpec move;
    private final Clip clip;
    private final Side push;
    private final Joints joints;
    private final double reach;
    private final double idealRange;
    private final double[] roughReach;
    private final AttackTraits traits;
    private final int damage;
    private final int firstFrame;
    private final int lastFrame;

    Strike(MoveSpec move, Clip clip, Side push, Shape shape, Joints joints) {
        this.move = move;
        this.clip = clip;
        this.push = push;
        this.joints = joints;
        rays = shape.rays().stream().sorted(Comparator.comparingInt(Ray::frame)).toArray(Ray[]::new);
        wedgeCosine = shape.wedgeCosine();
        reach = shape.geometry().reach();
        idealRange = shape.geometry().idealRange();
        roughReach = shape.roughReach();
        firstFrame = rays.length == 0 ? 0 : rays[0].frame();
        lastFrame = rays.length == 0 ? -1 : rays[rays.length - 1].frame();
        AttackTraits union = AttackTraits.NONE;
        int most = 0;
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        double longest = 0;
        for (Ray ray : rays) {
            union = union.union(ray.impact().traits());
            most = Math.max(most, ray.impact().damage());
            low = Math.min(low, ray.minY());
            high = Math.max(high, ray.maxY());
            longest = Math.max(longest, ray.length());
        }
        traits = union;
        damage = most;
        minY = low;
        maxY = high;
        bound = longest + pathLength(clip, lastFrame);
    }

    private static double pathLength(Clip clip, int lastFrame) {
        double length = 0;
        for (int frame = 0; frame <= lastFrame; frame++) {
            length += Point.length(
                    clip.leftAfter(frame + 1) - clip.leftAfter(frame),
                    clip.forwardAfter(frame + 1) - clip.forwardAfter(frame));
        }
        return length;
    }

    public MoveSpec move() {
        return move;
    }

    public Clip clip() {
        return clip;
    }

    /** The direction in which its blows push, relative to the attacker. */
    public Side push() {
        return push;
    }

    public double reach() {
        return reach;
    }

    public double idealRange() {
        return idealRange;
    }

    /** The distance within which an AI that plans it expects to touch a target on this side. */
    public double roughReach(Side side) {
        return roughReach[side.ordinal()];
    }

    public AttackTraits traits() {
        return traits;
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

    public int rayCount() {
        return rays.length;
    }

    /** The rays are in order of their frames. */
    public Ray ray(int index) {
        return rays[index];
    }

    /** How many frames must have played before a follow-up can take over. */
    public int cancelFrames() {
        return Math.max(joints.atomicFrames(), lastFrame + 1);
    }

    public boolean linksTo(Strike next) {
        return joints.links().contains(next.joints.name());
    }

    int weight() {
        return joints.weight();
    }

    boolean hasExtents() {
        return Double.isNaN(wedgeCosine);
    }
}
