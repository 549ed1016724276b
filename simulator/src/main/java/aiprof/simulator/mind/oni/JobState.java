package aiprof.simulator.mind.oni;

import aiprof.model.mechanics.arena.FloorPlan.Waypoint;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.arena.ArenaFeatures;
import aiprof.simulator.world.gun.ProfileValueReader;
import aiprof.simulator.world.senses.Alertness;
import aiprof.simulator.world.terrain.Vec2;
import java.util.List;
import java.util.OptionalInt;

/** The AI's job: standing at its post or walking its patrol, and glancing at whatever it notices. */
final class JobState {
    private static final double ARRIVAL_DISTANCE = 3;

    private final OniMindContext oniMindContext;
    private final ArenaFeatures arenaFeatures;
    private final Vec2 post = new Vec2();
    private final Vec2 postFacing = new Vec2();
    private final Vec2 glance = new Vec2();
    private List<Waypoint> path = List.of();
    private int waypoint;
    private int pauseUntil;
    private int glanceUntil;
    private boolean away;

    public JobState(OniMindContext oniMindContext) {
        this.oniMindContext = oniMindContext;
        arenaFeatures = ArenaFeatures.of(oniMindContext.fight);
    }

    public void reset() {
        Body body = oniMindContext.body;
        post.set(body.x(), body.z());
        postFacing.set(body.facingX(), body.facingZ());
        OptionalInt pathId = oniMindContext.spec.duties().patrolPath();
        path = pathId.isPresent() ? arenaFeatures.patrol(body.side(), pathId.getAsInt()) : List.of();
        waypoint = 0;
        pauseUntil = 0;
        glanceUntil = 0;
        away = false;
    }

    /** Goes back to the job from somewhere else. */
    public void resume() {
        away = true;
        oniMindContext.contactTracker.alertness().settle();
    }

    public void glanceAt(double x, double z, int frames) {
        glance.set(x, z);
        glanceUntil = oniMindContext.now() + frames;
    }

    public boolean isGlancing() {
        return oniMindContext.now() < glanceUntil;
    }

    /** How far the AI is from where it left its job. */
    double distanceFromJob() {
        return oniMindContext.distanceTo(post.x, post.z);
    }

    /** Turns towards the last stimulus, if the glance at it has not ended. */
    boolean keepGlancing() {
        if (isGlancing()) {
            oniMindContext.turnTo(glance.x, glance.z);
        }
        return isGlancing();
    }

    public void think() {
        Alertness alertness = oniMindContext.contactTracker.alertness();
        alertness.calmDown();
        if (keepGlancing() || !alertness.isAtLeast(oniMindContext.spec.duties().jobAlert())) {
            return;
        }
        if (away) {
            goBack();
        } else if (path.isEmpty()) {
            oniMindContext.body.locomotion().turnCalmlyTowards(postFacing.x, postFacing.z);
        } else {
            patrol();
        }
    }

    private void goBack() {
        if (distanceFromJob() <= ARRIVAL_DISTANCE) {
            away = false;
            oniMindContext.did(AiEvent.RETURNED);
        } else {
            away = oniMindContext.goTo(post.x, post.z, false);
        }
    }

    private void patrol() {
        post.set(oniMindContext.body.x(), oniMindContext.body.z());
        if (oniMindContext.now() < pauseUntil) {
            return;
        }
        Waypoint goal = path.get(waypoint);
        boolean arrived = oniMindContext.distanceTo(goal.at().x(), goal.at().z()) <= ARRIVAL_DISTANCE;
        if (arrived || !oniMindContext.goTo(goal.at().x(), goal.at().z(), false)) {
            waypoint = (waypoint + 1) % path.size();
            pauseUntil = oniMindContext.now()
                    + Math.max(OniMindContext.TICK, Math.min(goal.waitFrames(), ProfileValueReader.FOR_EVER));
        }
        if (arrived && path.size() > 1) {
            oniMindContext.did(AiEvent.REACHED_WAYPOINT);
        }
    }
}
