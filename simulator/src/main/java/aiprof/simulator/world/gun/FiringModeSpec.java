package aiprof.simulator.world.gun;

import aiprof.simulator.world.aim.AimToleranceSpec;
import aiprof.simulator.world.aim.Ballistics;
import org.jspecify.annotations.Nullable;

/**
 * One firing mode: the values that the AI assumes for it, and its actual effects.
 *
 * @param index 0 for primary fire, 1 for secondary
 * @param believedSpeed the speed by which the AI leads a target
 * @param minDistance the field as written, which acts at half its value
 * @param maxDistance infinite where there is no limit
 * @param wildShots whether a startled AI may fire it while still swinging round
 * @param fightFrames how long a switcher weapon sends its holder into melee
 * @param discharge null if no particle fires the mode
 */
public record FiringModeSpec(
        int index,
        double believedSpeed,
        Ballistics ballistics,
        AimToleranceSpec trigger,
        double minDistance,
        double maxDistance,
        double soundRadius,
        int skillIndex,
        boolean wildShots,
        int fightFrames,
        @Nullable FiringModeEffects discharge) {}
