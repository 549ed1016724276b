package aiprof.simulator.world.moves;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.FightListener;

/** What chooses a body's melee moves when its mind fights hand to hand. The defaults are a fighter with no melee profile. */
public interface MeleeController {
    MeleeController NONE = new MeleeController() {};

    default boolean hasProfile() {
        return false;
    }

    /** Fights for one frame. Returns false, having given no orders, while the mind should do something else. */
    default boolean fight(Body target) {
        return false;
    }

    /** Stops fighting. To be called on any frame that {@link #fight} is not. */
    default void leave() {}

    /** Whether it is fighting this target, and {@link #fight} would do nothing while the body stays locked. */
    default boolean isLockedOn(Body target) {
        return false;
    }

    /** A passive fighter fails every block roll. Each duel starts with this off. */
    default void setPassive(boolean passive) {}

    /** The number of the technique under way, or {@link FightListener#NO_TECHNIQUE}. */
    default int technique() {
        return FightListener.NO_TECHNIQUE;
    }

    /** Clears the last duel's state. */
    default void reset() {}
}
