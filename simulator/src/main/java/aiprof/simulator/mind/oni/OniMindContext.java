package aiprof.simulator.mind.oni;

import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.CombatListener;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.GunSimulation;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.senses.ContactTracker;
import aiprof.simulator.world.senses.PerceivingMind;
import aiprof.simulator.world.terrain.Vec2;
import aiprof.simulator.world.terrain.Vec3;
import java.util.EnumMap;
import java.util.Map;

/** The state of one AI in one fight, shared by the parts of its mind. */
public final class OniMindContext {
    /** The frames between two decisions. */
    public static final int TICK = 5;

    public final Body body;
    public final Fight fight;
    public final OniMindSpec spec;
    public final Gun gun;
    public final GunSimulation gunSimulation;
    public final ContactTracker contactTracker;
    public final BodyAimPoints bodyAimPoints;

    private final Map<NonCombatAnimation, AnimationClip> clips = new EnumMap<>(NonCombatAnimation.class);
    private final Vec2 direction = new Vec2();

    public OniMindContext(Body body, OniMindSpec spec, PerceivingMind mind) {
        this.body = body;
        this.spec = spec;
        fight = body.fight();
        gunSimulation = GunSimulation.of(fight);
        gun = gunSimulation.gun(body);
        contactTracker = new ContactTracker(body, spec.senses(), mind);
        bodyAimPoints = new BodyAimPoints(fight.assumptions());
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

    public void did(AiEvent aiEvent) {
        fight.listener().did(now(), body.index(), aiEvent, CombatListener.NOBODY);
    }

    public void did(AiEvent aiEvent, Body other) {
        fight.listener().did(now(), body.index(), aiEvent, other.index());
    }

    /** Whether it can start an animation on this frame. */
    public boolean canGesture() {
        return body.isFree()
                && !body.locomotion().isAirborne()
                && !body.playback().hasQueued();
    }

    public void play(NonCombatAnimation nonCombatAnimation) {
        body.play(clip(nonCombatAnimation), nonCombatAnimation.activity());
    }

    /** Whether the animation is playing or queued. */
    public boolean isPlaying(NonCombatAnimation nonCombatAnimation) {
        AnimationClip playing = body.playback().clip();
        return playing != null
                ? playing == clips.get(nonCombatAnimation)
                : body.playback().hasQueued();
    }

    public int framesOf(NonCombatAnimation nonCombatAnimation) {
        return clip(nonCombatAnimation).frames();
    }

    public double distanceTo(double x, double z) {
        return Vec2.length(x - body.x(), z - body.z());
    }

    public double pathTo(double x, double z) {
        return fight.terrain().pathLength(body.x(), body.z(), x, z);
    }

    public void turnTo(double x, double z) {
        body.locomotion().turnTowards(x - body.x(), z - body.z());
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
            body.locomotion().turnTowards(direction.x, direction.z);
            body.locomotion().run(direction.x, direction.z);
        } else {
            body.locomotion().turnCalmlyTowards(direction.x, direction.z);
            body.locomotion().walk(direction.x, direction.z);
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

    private AnimationClip clip(NonCombatAnimation nonCombatAnimation) {
        AnimationClip clip = clips.get(nonCombatAnimation);
        if (clip == null) {
            clip = nonCombatAnimation.clip(spec.timings(), fight.assumptions());
            clips.put(nonCombatAnimation, clip);
        }
        return clip;
    }
}
