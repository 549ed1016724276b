package aiprof.simulator.world;

/**
 * Receives fight events. Fighters are identified by {@link Body#index()}, and techniques by their index in the melee
 * profile, counted through attacks, evades and maneuvers.
 */
public interface FightListener extends GunfightAndAiListener {
    /** A listener that ignores every event. */
    FightListener NONE = new FightListener() {};

    /** The technique number of a move that a mind ordered directly. */
    int NO_TECHNIQUE = -1;

    default void duelStarted(long duel) {}

    default void duelEnded(DuelOutcome outcome, int frames) {}

    /** Asked at the start of each duel: whether to call {@link #sample}. */
    default boolean wantsSamples() {
        return false;
    }

    /** Called at the start of the fight and after each frame. */
    default void sample(Fight fight) {}

    /** The damage is what the victim really lost, so never more than it had left. */
    default void damaged(int frame, int victim, int attacker, DamageSource source, int damage) {}

    default void shieldAbsorbed(int frame, int victim, int attacker, int damage) {}

    /** A hit made the fighter flinch, stagger or fall, or it was thrown. */
    default void reeled(int frame, int fighter, BodyActivity activity) {}

    default void died(int frame, int fighter, int killer) {}

    default void techniqueChosen(int frame, int fighter, int technique, TechniqueWeightTable table) {}

    /** No technique had any weight. Reported once per idle period, and for each dodge that found no evade. */
    default void foundNoTechnique(int frame, int fighter, TechniqueWeightTable table) {}

    /** The technique's first attack, throw or evade started, or, with none, its first maneuver ended. Once for each pick. */
    default void techniquePerformed(int frame, int fighter, int technique) {}

    default void techniqueAborted(int frame, int fighter, int technique, TechniqueAbortReason reason) {}

    /** The technique's first unblocked blow or its throw connected. Once for each pick. */
    default void techniqueLanded(int frame, int fighter, int technique) {}

    /** Hit points that a blow or a throw took, also through a block. */
    default void techniqueDealt(int frame, int fighter, int technique, int damage) {}

    /** An attack, throw or evade began to play. */
    default void moveStarted(int frame, int fighter, String move) {}

    default void blowLanded(int frame, int attacker, int victim) {}

    default void blowBlocked(int frame, int attacker, int victim) {}

    /** The game's AI noticed an attack, whether or not it is going to hit. */
    default void attackNoticed(int frame, int fighter, boolean choseToDodge) {}

    /** The fighter started to block an attack. */
    default void guarded(int frame, int fighter, int attacker) {}

    /** The fighter started an evade. */
    default void dodged(int frame, int fighter, int attacker) {}

    default void disarmed(int frame, int victim, int thief) {}
}
