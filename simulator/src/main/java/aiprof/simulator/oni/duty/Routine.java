package aiprof.simulator.oni.duty;

import aiprof.model.arena.FloorPlan.Waypoint;
import aiprof.simulator.core.Body;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Fields;
import aiprof.simulator.oni.agent.Agent;
import aiprof.simulator.senses.Alertness;
import aiprof.simulator.site.Site;
import aiprof.simulator.terrain.Point;
import java.util.List;
import java.util.OptionalInt;

/** The AI's job: standing at its post or walking its patrol, and glancing at whatever it notices. */
public final class Routine {
    private static final double ARRIVAL_DISTANCE = 3;

    private final Agent agent;
    private final Site site;
    private final Point post = new Point();
    private final Point postFacing = new Point();
    private final Point glance = new Point();
    private List<Waypoint> path = List.of();
    private int waypoint;
    private int pauseUntil;
    private int glanceUntil;
    private boolean away;

    public Routine(Agent agent) {
        this.agent = agent;
        site = Site.of(agent.fight);
    }

    public void reset() {
        Body body = agent.body;
        post.set(body.x(), body.z());
        postFacing.set(body.facingX(), body.facingZ());
        OptionalInt pathId = agent.spec.duties().patrolPath();
        path = pathId.isPresent() ? site.patrol(body.side(), pathId.getAsInt()) : List.of();
        waypoint = 0;
        pauseUntil = 0;
        glanceUntil = 0;
        away = false;
    }

    /** Goes back to the job from somewhere else. */
    public void resume() {
        away = true;
        agent.awareness.alertness().settle();
    }

    public void glanceAt(double x, double z, int frames) {
        glance.set(x, z);
        glanceUntil = agent.now() + frames;
    }

    public boolean isGlancing() {
        return agent.now() < glanceUntil;
    }

    /** How far the AI is from where it left its job. */
    double distanceFromJob() {
        return agent.distanceTo(post.x, post.z);
    }

    /** Turns towards the last stimulus, if the glance at it has not ended. */
    boolean keepGlancing() {
        if (isGlancing()) {
            agent.turnTo(glance.x, glance.z);
        }
        return isGlancing();
    }

    public void think() {
        Alertness alertness = agent.awareness.alertness();
        alertness.calmDown();
        if (keepGlancing() || !alertness.isAtLeast(agent.spec.duties().jobAlert())) {
            return;
        }
        if (away) {
            goBack();
        } else if (path.isEmpty()) {
            agent.body.legs().turnCalmlyTowards(postFacing.x, postFacing.z);
        } else {
            patrol();
        }
    }

    private void goBack() {
        if (distanceFromJob() <= ARRIVAL_DISTANCE) {
            away = false;
            agent.did(Deed.RETURNED);
        } else {
            away = agent.goTo(post.x, post.z, false);
        }
    }

    private void patrol() {
        post.set(agent.body.x(), agent.body.z());
        if (agent.now() < pauseUntil) {
            return;
        }
        Waypoint goal = path.get(waypoint);
        boolean arrived = agent.distanceTo(goal.at().x(), goal.at().z()) <= ARRIVAL_DISTANCE;
        if (arrived || !agent.goTo(goal.at().x(), goal.at().z(), false)) {
            waypoint = (waypoint + 1) % path.size();
            pauseUntil = agent.now() + Math.max(Agent.TICK, Math.min(goal.waitFrames(), Fields.FOR_EVER));
        }
        if (arrived && path.size() > 1) {
            agent.did(Deed.REACHED_WAYPOINT);
        }
    }
}
