package aiprof.simulator.mind.melee;

import aiprof.model.field.FloatValue;
import aiprof.model.mechanics.moves.AttackBlockTraits;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.moves.BlockHeights;
import org.jspecify.annotations.Nullable;

/** A melee profile's weight multipliers for the likely outcome of an attack or a throw. */
record BlockWeightMultipliers(
        double notBlocked,
        double mustChangeStance,
        double unblockable,
        double stagger,
        double blockStun,
        double blocked,
        double throwDanger) {
    private static final double LARGEST = 1e6;

    /** Values missing from the profile take their authoring defaults. */
    static BlockWeightMultipliers of(MeleeProfile profile) {
        return new BlockWeightMultipliers(
                factor(profile.notBlocked(), 2),
                factor(profile.mustChangeStance(), 1.5f),
                factor(profile.blockedButUnblockable(), 1.5f),
                factor(profile.blockedButHasStagger(), 1.2f),
                factor(profile.blockedButHasBlockstun(), 0.7f),
                factor(profile.blocked(), 0.5f),
                factor(profile.throwDanger(), 2));
    }

    /** The one multiplier that applies. The guard is null if the target cannot block now. */
    double against(@Nullable BlockHeights heights, AttackBlockTraits attack) {
        if (heights == null) {
            return notBlocked;
        }
        if (!heights.covers(attack)) {
            return mustChangeStance;
        }
        if (attack.unblockable()) {
            return unblockable;
        }
        if (attack.staggers()) {
            return stagger;
        }
        return attack.stunsBlocker() ? blockStun : blocked;
    }

    private static double factor(FloatValue value, float fallback) {
        return SimMath.clamp(value.or(fallback), 0, LARGEST);
    }
}
