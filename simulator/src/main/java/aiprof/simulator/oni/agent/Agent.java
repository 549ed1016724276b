package aiprof.simulator.oni.agent;

import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Clip;
import aiprof.simulator.core.Fight;
import aiprof.simulator.events.CombatListener;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Armoury;
import aiprof.simulator.gun.Gun;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.oni.spec.OniSpec;
import aiprof.simulator.senses.Anatomy;
import aiprof.simulator.senses.Awareness;
import aiprof.simulator.senses.Perceiver;
import aiprof.simulator.terrain.Point;
import java.util.EnumMap;
import java.util.Map;

/** The state of one AI in one fight, shared by the parts of its mind. */
public final class Agent {
    /** The frames between two decisions. */
    public static final int TICK = 5;

    public final Body body;
    public final Fight fight;
    public final OniSpec spec;
    public final Gun gun;
    public final Armoury armoury;
    public final Awareness awareness;
    public final Anatomy anatomy;

    private final Map<Gesture, Clip> clips = new EnumMap<>(Gesture.class);
    private final Point direction = new Point();

    public Agent(Body body, OniSpec spec, Perceiver mind) {
        this.body = body;
        this.spec = spec;
        fight = body.fight();
        armoury = Armoury.of(fight);
        gun = armoury.gun(body);
        awareness = new Awareness(body, spec.senses(), mind);
        anatomy = new Anatomy(fight.assumptions());
    }

    public int now() {
        return fight.frame();
    }

    public double assume(Assumption assumption) {
        return fight.assumptions().use(assumption);
    }

    public int assumeWhole(Assumption assumption) {
        return fight.assumptions().useWhole(assumption);
    }

    public void did(Deed deed) {
        fight.listener().did(now(), body.index(), deed, CombatListener.NOBODY);
    }

    public void did(Deed deed, Body other) {
        fight.listener().did(now(), body.index(), deed, other.index());
    }

    /** Whether it can start an animation on this frame. */
    public boolean canGesture() {
        return body.isFree() && !body.legs().isAirborne() && !body.playback().hasQueued();
    }

    public void play(Gesture gesture) {
        body.play(clip(gesture), gesture.activity());
    }

    /** Whether the animation is playing or queued. */
    public boolean isPlaying(Gesture gesture) {
        Clip playing = body.playback().clip();
        return playing != null ? playing == clips.get(gesture) : body.playback().hasQueued();
    }

    public int framesOf(Gesture gesture) {
        return clip(gesture).frames();
    }

    public double distanceTo(double x, double z) {
        return Point.length(x - body.x(), z - body.z());
    }

    public double pathTo(double x, double z) {
        return fight.terrain().pathLength(body.x(), body.z(), x, z);
    }

    public void turnTo(double x, double z) {
        body.legs().turnTowards(x - body.x(), z - body.z());
    }

    /** Sets the horizontal unit direction of the path to a point; false if there is no path. */
    public boolean wayTo(double x, double z, Vec3 heading) {
        boolean found = findWay(x, z);
        heading.set(direction.x, 0, direction.z);
        return found;
    }

    /** Moves one frame along the path to a point, facing along it; false if there is no path. */
    public boolean goTo(double x, double z, boolean running) {
        if (!findWay(x, z)) {
            return false;
        }
        if (running) {
            body.legs().turnTowards(direction.x, direction.z);
            body.legs().run(direction.x, direction.z);
        } else {
            body.legs().turnCalmlyTowards(direction.x, direction.z);
            body.legs().walk(direction.x, direction.z);
        }
        return true;
    }

    /** Whether the AI could move this far in a straight line along a horizontal unit vector. */
    public boolean hasRoom(double alongX, double alongZ, double distance) {
        return fight.terrain().canWalk(body.x(), body.z(), body.x() + alongX * distance, body.z() + alongZ * distance);
    }

    private boolean findWay(double x, double z) {
        return fight.terrain().nextStep(body.x(), body.z(), x, z, direction);
    }

    private Clip clip(Gesture gesture) {
        Clip clip = clips.get(gesture);
        if (clip == null) {
            clip = gesture.clip(spec.timings(), fight.assumptions());
            clips.put(gesture, clip);
        }
        return clip;
    }
}
