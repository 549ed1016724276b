package aiprof.validators.rule.facts;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import java.util.List;

/** Queries on techniques that may be incomplete, as in a fragment. */
public final class TechniqueQueries {
    private TechniqueQueries() {}

    /** Whether the technique is known to have no moves, as opposed to a fragment that omits them. */
    public static boolean isEmpty(Technique technique) {
        return technique.moves().isEmpty() && technique.node().child("Moves").isPresent();
    }

    /** The six block multipliers. One of them scales each attack's weight. */
    public static List<FloatValue> blockMultipliers(MeleeProfile profile) {
        return List.of(
                profile.notBlocked(),
                profile.mustChangeStance(),
                profile.blockedButUnblockable(),
                profile.blockedButHasStagger(),
                profile.blockedButHasBlockstun(),
                profile.blocked());
    }
}
