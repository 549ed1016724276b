package aiprof.simulator.world;

/** The interface through which a mind runs its fighter's melee. */
public interface MeleeController {
    /** For a fighter with no melee profile. */
    MeleeController NONE = new MeleeController() {
        @Override
        public boolean hasProfile() {
            return false;
        }

        @Override
        public boolean fight(Body target) {
            return false;
        }

        @Override
        public void setPassive(boolean passive) {
            // Without a profile, every block roll already fails.
        }
    };

    boolean hasProfile();

    /** Fights for one frame. Returns false while melee is suspended, and the mind should do something else. */
    boolean fight(Body target);

    /**
     * Stays in melee through a frame in which the body is locked in an animation, so that there is nothing to decide.
     * Returns false, having done nothing, if the frame needs {@link #fight}.
     */
    default boolean carryOn(Body target) {
        return false;
    }

    /** A passive fighter fails every block roll. */
    void setPassive(boolean passive);
}
