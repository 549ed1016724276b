package aiprof.validators.facts;

import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.value.FloatValue;
import java.util.List;

/** What is known of techniques whose files may leave parts out. */
public final class Techniques {
    private Techniques() {}

    /** Whether it is known to have no moves, as against a fragment that leaves them out. */
    public static boolean isEmpty(Technique technique) {
        return technique.moves().isEmpty() && technique.node().child("Moves").isPresent();
    }

    /** The six factors of which one scales each attack's weight. */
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
