package aiprof.simulator.mind;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.GunfightAndAiListener;
import aiprof.simulator.world.Mind;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.gun.Gun;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.terrain.Vec2;
import aiprof.simulator.world.terrain.Vec3;

/** What every mind works with: its body and gun, the fight's clock, and the ways of getting about. */
public abstract class MindContext implements Mind {
    public final Body body;
    public final Fight fight;
    public final Gun gun;
    public final GunsAndProjectilesSimulation gunSimulation;
    public final BodyAimPoints bodyAimPoints;

    private final Vec2 direction = new Vec2();

    protected MindContext(Body body) {
        this.body = body;
        fight = body.fight();
        gunSimulation = GunsAndProjectilesSimulation.of(fight);
        gun = gunSimulation.gun(body);
        bodyAimPoints = new BodyAimPoints(fight.assumptions());
    }

    public final int now() {
        return fight.frame();
    }

    public final double assume(Assumption assumption) {
        return fight.assumptions().use(assumption);
    }

    public final int assumeWhole(Assumption assumption) {
        return fight.assumptions().useWhole(assumption);
    }

    public final void did(AiEventType event) {
        fight.listener().did(now(), body.index(), event, GunfightAndAiListener.NOBODY);
    }

    public final void did(AiEventType event, Body other) {
        fight.listener().did(now(), body.index(), event, other.index());
    }

    public final double distanceTo(double x, double z) {
        return Vec2.length(x - body.x(), z - body.z());
    }

    public final double pathTo(double x, double z) {
        return fight.terrain().pathLength(body.x(), body.z(), x, z);
    }

    public final void turnTo(double x, double z) {
        body.locomotion().turnTowards(x - body.x(), z - body.z());
    }

    /** Sets the horizontal unit direction of the path to a point; false if there is no path. */
    public final boolean wayTo(double x, double z, Vec3 heading) {
        boolean found = findWay(x, z);
        heading.set(direction.x, 0, direction.z);
        return found;
    }

    /** Moves one frame along the path to a point, facing along it; false if there is no path. */
    public final boolean goTo(double x, double z, boolean running) {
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

    public final boolean canWalkTo(double x, double z) {
        return fight.terrain().canWalk(body.x(), body.z(), x, z);
    }

    /** Whether the body could move this far in a straight line along a horizontal unit vector. */
    public final boolean hasRoom(double alongX, double alongZ, double distance) {
        return canWalkTo(body.x() + alongX * distance, body.z() + alongZ * distance);
    }

    private boolean findWay(double x, double z) {
        return fight.terrain().nextStep(body.x(), body.z(), x, z, direction);
    }
}
