package aiprof.model.moves;

import java.util.Locale;

/** The three technique lists of a melee profile, in the order that the game stores them. */
public enum Branch {
    ATTACK,
    EVADE,
    MANEUVER;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
