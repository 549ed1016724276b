package aiprof.simulator.oni.combat;

import aiprof.simulator.core.Numbers;
import java.util.Arrays;

/** One decision tick's situation, the weights of the movements in it, and what may go with them. */
final class Plan {
    private static final Movement[] MOVEMENTS = Movement.values();

    private final double[] weights = new double[MOVEMENTS.length];

    /** To the target, over the floor. */
    double distance;

    boolean raisesGun;
    boolean fires;
    boolean secondaryFire;
    boolean dodges;
    boolean walks;

    void start(double distanceToTarget) {
        distance = distanceToTarget;
        clearWeights();
        raisesGun = false;
        fires = false;
        secondaryFire = false;
        dodges = true;
        walks = false;
    }

    void shoot() {
        raisesGun = true;
        fires = true;
    }

    void weigh(Movement movement, double weight) {
        weights[movement.ordinal()] = weight;
    }

    void scale(Movement movement, double factor) {
        weights[movement.ordinal()] *= factor;
    }

    /** An advance stops inside the near distance, and loses up to half its weight between the two. */
    void advance(double weight, double near, double far) {
        double urge = Numbers.clamp((distance - near) / (far - near), 0.5, 1);
        weigh(Movement.ADVANCE, distance < near ? 0 : weight * urge);
    }

    /** A retreat loses all its weight between the two distances. */
    void retreat(double weight, double near, double far) {
        weigh(Movement.RETREAT, weight * Numbers.saturate((far - distance) / (far - near)));
    }

    /** Drops everything else, and lowers the gun. */
    void only(Movement movement) {
        clearWeights();
        weigh(movement, 1);
        raisesGun = false;
        fires = false;
    }

    /** The movement with the largest weight; with none, the AI holds. */
    Movement heaviest() {
        int best = Movement.HOLD.ordinal();
        for (int index = best - 1; index >= 0; index--) {
            if (weights[index] > 0 && weights[index] >= weights[best]) {
                best = index;
            }
        }
        return MOVEMENTS[best];
    }

    private void clearWeights() {
        Arrays.fill(weights, 0);
    }
}
