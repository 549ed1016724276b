package aiprof.simulator.senses;

import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Numbers;

/** Who knows of the other side when a fight begins. */
public enum Start {
    AWARE,
    UNAWARE,
    /** Only side A knows. */
    AMBUSH;

    /** Turns a body that is in the fight, but unaware, away from the enemy. */
    public void orient(Body body) {
        if (!isAware(body.side()) && body.isAlive()) {
            double degrees = body.fight().assumptions().use(Assumption.UNAWARE_FACING);
            double left = Numbers.sinDegrees(degrees);
            double forward = Numbers.cosDegrees(degrees);
            body.face(body.worldX(left, forward), body.worldZ(left, forward));
        }
    }

    public boolean isAware(int side) {
        return this == AWARE || (this == AMBUSH && side == 0);
    }
}
