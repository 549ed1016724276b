package aiprof.simulator.oni;

/** How things stand with an AI, as far as that explains a fight that does not end. */
public enum Standing {
    /** It knows of no enemy for certain. */
    UNAWARE,
    COWERING,
    /** It began with a weapon and has nothing left to fire. */
    OUT_OF_AMMUNITION,
    /** It has an enemy, but neither shoots nor closes in. */
    KEEPING_ITS_DISTANCE,
    SHOOTING,
    IN_MELEE
}
