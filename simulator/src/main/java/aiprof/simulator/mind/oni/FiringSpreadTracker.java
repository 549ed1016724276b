package aiprof.simulator.mind.oni;

import aiprof.simulator.world.terrain.Vec3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The lines of fire that one AI is tracking, and the dodge vector that they add to its movement. */
final class FiringSpreadTracker {
    /** Picks the side to dodge to when the AI is too near the axis for one side to be closer. */
    interface SideChooser {
        /** Whether to dodge along the given horizontal unit vector rather than against it. */
        boolean prefers(double acrossX, double acrossZ);
    }

    private static final int CAPACITY = 8;
    private static final int TICK_FRAMES = 5;
    private static final double NEAR_AXIS = 10;
    private static final double PUSH_PER_STRENGTH = 3;
    private static final double FORBIDDING_STRENGTH = 0.5;
    private static final double FORBIDDEN_COSINE = Math.sqrt(0.5);

    private static final class Danger {
        final Vec3 axis = new Vec3();
        final Vec3 away = new Vec3();
        int source;
        int side;
        int exposure;
        long memory;
        long memoryLeft;
        double weight;
        double strength;
    }

    private final GunfireDodgeSpec spec;
    private final SideChooser sides;
    private final Danger[] tracked = new Danger[CAPACITY];
    private final Vec3 push = new Vec3();
    private int count;

    public FiringSpreadTracker(GunfireDodgeSpec spec, SideChooser sides) {
        this.spec = spec;
        this.sides = sides;
        Arrays.setAll(tracked, slot -> new Danger());
    }

    public void clear() {
        count = 0;
    }

    /** Notes that the AI stands in a line of fire on this decision tick. The source tells one line from another. */
    public void expose(int source, TrackedLineOfFire fire) {
        Danger danger = track(source);
        if (danger == null) {
            return;
        }
        danger.memory = Math.max(0, Math.round(fire.memoryFrames * spec.timeScale()));
        danger.memoryLeft = danger.memory;
        danger.weight = fire.danger + spec.weightScale() - 1;
        boolean coming = danger.axis.set(fire.axis.x, 0, fire.axis.z).normalize();
        if ((!coming || fire.offAxis.lengthSquared() > NEAR_AXIS * NEAR_AXIS)
                && danger.away.set(fire.offAxis.x, 0, fire.offAxis.z).normalize()) {
            return;
        }
        danger.away.setLeftOf(danger.axis);
        if (danger.side == 0) {
            danger.side = sides.prefers(danger.away.x, danger.away.z) ? 1 : -1;
        }
        danger.away.scale(danger.side);
    }

    /** Ends a decision tick; true if there is a {@link #push}. */
    public boolean tick() {
        push.set(0, 0, 0);
        Danger strongest = null;
        for (int slot = count - 1; slot >= 0; slot--) {
            Danger danger = tracked[slot];
            danger.exposure += TICK_FRAMES;
            danger.memoryLeft -= TICK_FRAMES;
            danger.strength = 0;
            if (danger.memoryLeft <= 0) {
                tracked[slot] = tracked[--count];
                tracked[count] = danger;
            } else if (danger.exposure >= spec.reactFrames() && danger.weight > 0) {
                danger.strength = danger.weight * danger.memoryLeft / danger.memory;
                push.addScaled(danger.away, danger.strength);
                strongest = strongest == null || danger.strength > strongest.strength ? danger : strongest;
            }
        }
        if (strongest != null) {
            (push.normalize() ? push : push.set(strongest.away)).scale(PUSH_PER_STRENGTH * strongest.strength);
        }
        return strongest != null;
    }

    /** The dodge vector, to be added to a unit movement vector. The strongest danger alone sets its length. */
    public Vec3 push() {
        return push;
    }

    /** Whether moving along a horizontal unit vector would lead into strong fire. */
    public boolean forbids(Vec3 heading) {
        for (int slot = 0; slot < count; slot++) {
            if (tracked[slot].strength > FORBIDDING_STRENGTH && -heading.dot(tracked[slot].axis) > FORBIDDEN_COSINE) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Danger track(int source) {
        for (int slot = 0; slot < count; slot++) {
            if (tracked[slot].source == source) {
                return tracked[slot];
            }
        }
        if (count == CAPACITY) {
            return null;
        }
        Danger fresh = tracked[count++];
        fresh.source = source;
        fresh.side = 0;
        fresh.exposure = 0;
        return fresh;
    }
}
