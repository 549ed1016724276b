package aiprof.simulator.world.senses;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;

/** Who knows of the other side when a fight begins. */
public enum StartingAwareness {
    AWARE,
    UNAWARE,
    /** Only side A knows. */
    AMBUSH;

    /** Turns a body that is in the fight, but unaware, away from the enemy. */
    public void orient(Body body) {
        if (!isAware(body.side()) && body.isAlive()) {
            double degrees = body.fight().assumptions().use(Assumption.UNAWARE_FACING);
            double left = SimMath.sinDegrees(degrees);
            double forward = SimMath.cosDegrees(degrees);
            body.face(body.worldX(left, forward), body.worldZ(left, forward));
        }
    }

    public boolean isAware(int side) {
        return this == AWARE || (this == AMBUSH && side == 0);
    }
}
