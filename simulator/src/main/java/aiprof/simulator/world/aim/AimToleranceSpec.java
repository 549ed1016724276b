package aiprof.simulator.world.aim;

/**
 * How near the barrel must point before the AI fires, in units at the target.
 *
 * @param aimRadius the tolerance for a first shot
 * @param burstRadius the tolerance while a burst is under way; 0 for a weapon that fires single shots
 */
public record AimToleranceSpec(double aimRadius, double burstRadius) {
    boolean firesBursts() {
        return burstRadius > aimRadius;
    }

    /** Whether the AI waits out its own delay after every shot. */
    public boolean pausesAfterEachShot() {
        return burstRadius == 0;
    }
}
