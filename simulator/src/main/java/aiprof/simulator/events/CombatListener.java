package aiprof.simulator.events;

import aiprof.model.game.AlertLevel;
import aiprof.model.game.CombatBehavior;
import aiprof.simulator.math.Vec3;

/** Hears what guns, senses and combat behaviours do. Fighters go by their index. */
public interface CombatListener {
    /** Stands for the other fighter of a deed that has none. */
    int NOBODY = -1;

    default void shotFired(int frame, Shot shot) {}

    /** The shot reached an enemy, directly or by its blast. Once for each shot at most. */
    default void shotHit(int frame, Shot shot, int victim) {}

    /**
     * The shot's prediction error is known. Once for each shot; for one still in the air when the duel ends, the target
     * is taken to carry on as it was going.
     */
    default void shotMeasured(int frame, Shot shot) {}

    /** A projectile hit a character or a wall, or burst. The radius is that of its blast, or 0. */
    default void projectileEnded(int frame, int shooter, Vec3 position, double blastRadius) {}

    default void did(int frame, int fighter, Deed deed, int other) {}

    /** A sparring partner has weighed its actions, whether or not it changed its mind. */
    default void decided(int frame, int fighter, Decision decision) {}

    default void looted(int frame, int fighter, String item) {}

    default void droppedItem(int frame, int fighter, String item) {}

    default void alertChanged(int frame, int fighter, AlertLevel level) {}

    default void behaviorChanged(int frame, int fighter, CombatBehavior behavior) {}
}
