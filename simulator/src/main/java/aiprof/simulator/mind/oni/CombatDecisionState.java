package aiprof.simulator.mind.oni;

import aiprof.simulator.world.SimMath;

/** One decision tick's situation, its movement weights, and the actions allowed with them. */
final class CombatDecisionState {
    private static final CombatMovement[] MOVEMENTS = CombatMovement.values();

    private final double[] weights = new double[MOVEMENTS.length];

    /** A bit for each movement that has a weight above 0. */
    private int weighted;

    /** The horizontal distance to the target. */
    double distance;

    /** Whether the target is so near that the AI holds fire while it backs off or fights hand to hand. */
    boolean crowded;

    boolean raisesGun;
    boolean fires;
    boolean secondaryFire;
    boolean dodges;

    void start(double distanceToTarget) {
        distance = distanceToTarget;
        weighted = 0;
        raisesGun = false;
        crowded = false;
        fires = false;
        secondaryFire = false;
        dodges = true;
    }

    void shoot() {
        raisesGun = true;
        fires = true;
    }

    void weigh(CombatMovement movement, double weight) {
        weights[movement.ordinal()] = weight;
        weighted = weight > 0 ? weighted | bit(movement) : weighted & ~bit(movement);
    }

    void scale(CombatMovement movement, double factor) {
        if ((weighted & bit(movement)) != 0) {
            weigh(movement, weights[movement.ordinal()] * factor);
        }
    }

    /** Weights an advance: 0 inside the near distance, then from half to full weight at the far one. */
    void advance(double weight, double near, double far) {
        double urge = SimMath.clamp((distance - near) / (far - near), 0.5, 1);
        weigh(CombatMovement.ADVANCE, distance < near ? 0 : weight * urge);
    }

    /** Weights a retreat: full weight at the near distance, falling to 0 at the far one. */
    void retreat(double weight, double near, double far) {
        weigh(CombatMovement.RETREAT, weight * SimMath.saturate((far - distance) / (far - near)));
    }

    /** Makes this the only weighted movement, and lowers the gun. */
    void only(CombatMovement movement) {
        weighted = 0;
        weigh(movement, 1);
        raisesGun = false;
        fires = false;
    }

    /** The movement with the largest weight; with none, the AI holds. */
    CombatMovement heaviest() {
        CombatMovement best = CombatMovement.HOLD;
        double most = 0;
        for (int left = weighted; left != 0; left &= left - 1) {
            int index = Integer.numberOfTrailingZeros(left);
            if (weights[index] > most) {
                best = MOVEMENTS[index];
                most = weights[index];
            }
        }
        return best;
    }

    private static int bit(CombatMovement movement) {
        return 1 << movement.ordinal();
    }
}
