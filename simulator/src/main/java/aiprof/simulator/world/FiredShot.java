package aiprof.simulator.world;

import aiprof.simulator.world.terrain.Vec3;

/**
 * One pull of the trigger that spent ammunition, however many projectiles left the muzzle. It is reused afterwards, so
 * a listener copies what it wants to keep. Every error is in world units at the target.
 */
public final class FiredShot {
    public int frame;
    public int shooter;
    public int target;

    /** 0 for primary fire, 1 for secondary. */
    public int mode;

    public final Vec3 muzzle = new Vec3();

    /** The unit direction of the barrel. */
    public final Vec3 direction = new Vec3();

    /** Where the shooter expected the target's pelvis to be. */
    public final Vec3 predicted = new Vec3();

    /** From the shooter's pelvis to the target's, when the shot was fired. */
    public double range;

    /** How far the shooter's drifting aim offset moved the aim point. */
    public double groupError;

    /** How far the aim still was from the aim point when the shot was fired. */
    public double trackingError;

    public double recoilError;

    /** How far the first projectile strayed within its emitter's cone. */
    public double coneError;

    /** Known once measured: where the target's pelvis was when a shot at the true speed would have reached it. */
    public final Vec3 intercept = new Vec3();

    /** Known once measured: the distance from {@link #predicted} to {@link #intercept}. */
    public double predictionError;

    /** Known once measured: the part of that error along the target's travel. Above 0 it led; below 0 it lagged. */
    public double lead;
}
