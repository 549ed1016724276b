package aiprof.validators.facts;

import aiprof.model.profile.melee.Technique;

/** What is known of techniques whose files may leave parts out. */
public final class Techniques {
    private Techniques() {}

    /** Whether it is known to have no moves, as against a fragment that leaves them out. */
    public static boolean isEmpty(Technique technique) {
        return technique.moves().isEmpty() && technique.node().child("Moves").isPresent();
    }
}
