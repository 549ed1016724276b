package aiprof.simulator.mind.oni;

import aiprof.model.mechanics.arena.FloorPlan.Waypoint;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.arena.ArenaFeatures;
import aiprof.simulator.world.gun.ProfileValueReader;
import aiprof.simulator.world.senses.Alertness;
import aiprof.simulator.world.terrain.Vec2;
import java.util.List;
import java.util.OptionalInt;

/** The AI's job: standing at its post or walking its patrol, and glancing at whatever it notices. */
final class AiIdleJobState {
    private static final double ARRIVAL_DISTANCE = 3;

    private final OniMind mind;
    private final ArenaFeatures features;
    private final Vec2 post = new Vec2();
    private final Vec2 postFacing = new Vec2();
    private final Vec2 glance = new Vec2();
    private List<Waypoint> path = List.of();
    private int waypoint;
    private int pauseUntil;
    private int glanceUntil;
    private boolean away;

    AiIdleJobState(OniMind mind) {
        this.mind = mind;
        features = ArenaFeatures.of(mind.fight);
    }

    void reset() {
        Body body = mind.body;
        post.set(body.x(), body.z());
        postFacing.set(body.facingX(), body.facingZ());
        OptionalInt pathId = mind.spec.duties().patrolPath();
        path = pathId.isPresent() ? features.patrol(pathId.getAsInt()) : List.of();
        waypoint = 0;
        pauseUntil = 0;
        glanceUntil = 0;
        away = false;
    }

    /** Goes back to the job from somewhere else. */
    void resume() {
        away = true;
        mind.contactTracker.alertness().settle();
    }

    void glanceAt(double x, double z, int frames) {
        glance.set(x, z);
        glanceUntil = mind.now() + frames;
    }

    boolean isGlancing() {
        return mind.now() < glanceUntil;
    }

    /** How far the AI is from where it left its job. */
    double distanceFromJob() {
        return mind.distanceTo(post.x, post.z);
    }

    /** Turns towards the last stimulus, if the glance at it has not ended. */
    boolean keepGlancing() {
        if (isGlancing()) {
            mind.turnTo(glance.x, glance.z);
        }
        return isGlancing();
    }

    void think() {
        Alertness alertness = mind.contactTracker.alertness();
        alertness.calmDown();
        if (keepGlancing() || !alertness.isAtLeast(mind.spec.duties().jobAlert())) {
            return;
        }
        if (away) {
            goBack();
        } else if (path.isEmpty()) {
            mind.body.locomotion().turnCalmlyTowards(postFacing.x, postFacing.z);
        } else {
            patrol();
        }
    }

    private void goBack() {
        if (distanceFromJob() <= ARRIVAL_DISTANCE) {
            away = false;
            mind.did(AiEventType.RETURNED);
        } else {
            away = mind.goTo(post.x, post.z, false);
        }
    }

    private void patrol() {
        post.set(mind.body.x(), mind.body.z());
        if (mind.now() < pauseUntil) {
            return;
        }
        Waypoint goal = path.get(waypoint);
        boolean arrived = mind.distanceTo(goal.at().x(), goal.at().z()) <= ARRIVAL_DISTANCE;
        if (arrived || !mind.goTo(goal.at().x(), goal.at().z(), false)) {
            waypoint = (waypoint + 1) % path.size();
            pauseUntil = mind.now() + Math.max(OniMind.TICK, Math.min(goal.waitFrames(), ProfileValueReader.FOR_EVER));
        }
        if (arrived && path.size() > 1) {
            mind.did(AiEventType.REACHED_WAYPOINT);
        }
    }
}
