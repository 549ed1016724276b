package aiprof.simulator.mind.oni;

/** An AI's status, used to explain a fight that does not end. */
public enum AiStatus {
    /** It has no definite contact with an enemy. */
    UNAWARE,
    COWERING,
    /** It began with a weapon and has nothing left to fire. */
    OUT_OF_AMMUNITION,
    /** It has an enemy, but neither shoots nor closes in. */
    KEEPING_ITS_DISTANCE,
    SHOOTING,
    IN_MELEE
}
