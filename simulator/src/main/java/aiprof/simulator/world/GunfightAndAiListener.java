package aiprof.simulator.world;

import aiprof.model.profile.game.AlertLevel;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.simulator.world.terrain.Vec3;

/** Receives events from guns, senses and combat behaviours. Fighters are identified by index. */
public interface GunfightAndAiListener {
    /** The second fighter's index in an event that has no second fighter. */
    int NOBODY = -1;

    default void shotFired(int frame, FiredShot shot) {}

    /** The shot reached an enemy, directly or by its blast. Once for each shot at most. */
    default void shotHit(int frame, FiredShot shot, int victim) {}

    /** Whether to follow shots for {@link #shotMeasured}. */
    default boolean wantsShotsMeasured() {
        return false;
    }

    /**
     * The shot's prediction error is known. Called once per shot; if it is still in the air when the duel ends, the
     * target's motion is extrapolated.
     */
    default void shotMeasured(int frame, FiredShot shot) {}

    /** A projectile hit a character or a wall, or burst. The radius is that of its blast, or 0. */
    default void projectileEnded(int frame, int shooter, Vec3 position, double blastRadius) {}

    default void did(int frame, int fighter, AiEventType event, int other) {}

    /** A sparring partner has scored its actions, whether or not it switched action. */
    default void decided(int frame, int fighter, PartnerActionScores decision) {}

    default void looted(int frame, int fighter, String item) {}

    default void droppedItem(int frame, int fighter, String item) {}

    default void alertChanged(int frame, int fighter, AlertLevel level) {}

    default void behaviorChanged(int frame, int fighter, CombatBehavior behavior) {}
}
