package aiprof.simulator.world.assumption;

import aiprof.model.source.EnglishWords;
import java.util.Arrays;
import java.util.List;

/**
 * The attacks that stand in for animations that were not supplied. Each figure is an assumed value, with a key such as
 * {@code punch.damage}. The damages are medians of retail's (evidence: wiki), and the rest is invented.
 */
public enum StandInAttack {
    PUNCH("a first punch", 22, 6, 9, 11, 2, 5, 12, 8, 0),
    SECOND_PUNCH("a second punch", 22, 6, 9, 11, 2, 7, 12, 8, 0),
    KICK("a first kick", 30, 10, 14, 12, 3, 7, 14, 10, 0),
    SECOND_KICK("a second kick", 30, 10, 14, 12, 3, 9, 14, 10, 0),
    MIXED_PAIR("a kick after a punch, or the reverse", 30, 10, 14, 12, 3, 8, 14, 10, 0),
    LATE_PUNCH("a punch late in a combo", 42, 12, 17, 12, 5, 10, 18, 15, 0),
    LATE_KICK("a kick late in a combo", 42, 12, 17, 12, 5, 14, 18, 15, 0),
    LUNGE("a forward, side or back attack", 38, 12, 17, 12, 5, 10, 16, 10, 0),
    LOW_ATTACK("a low, crouching or rising attack", 40, 12, 18, 12, 2, 10, 16, 10, 0),
    SLIDE("a sliding attack", 40, 12, 18, 12, 20, 10, 16, 10, 0),
    HEAVY_PUNCH("a heavy punch", 60, 20, 30, 13, 6, 18, 20, 15, 20),
    HEAVY_KICK("a heavy kick or the wave", 60, 20, 30, 13, 6, 20, 20, 15, 20),
    RUNNING_ATTACK("a running attack", 40, 10, 18, 12, 14, 10, 16, 15, 0),
    JUMPING_ATTACK("a jumping attack", 30, 6, 20, 11, 0, 10, 16, 10, 0);

    /** The figures of each attack, in the order of the table. */
    public enum Figure {
        FRAMES("frames", "Length"),
        FIRST_ACTIVE("frames", "First active frame"),
        LAST_ACTIVE("frames", "Last active frame"),
        LIMB("units", "Reach without travel"),
        TRAVEL("units", "Travel"),
        DAMAGE("hit points", "Damage"),
        HIT_STUN("frames", "Hit stun"),
        BLOCK_STUN("frames", "Block stun"),
        BLOCK_STAGGER("frames", "Stagger on a block");

        private final String unit;
        private final String meaning;

        Figure(String unit, String meaning) {
            this.unit = unit;
            this.meaning = meaning;
        }
    }

    private static final double PLAUSIBLE_ERROR = 0.25;
    private static final int FIRST_SLOT = Assumption.values().length;

    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // Never written, and never handed out.
    private final int[] figures;

    StandInAttack(String description, int... figures) {
        this.description = description;
        this.figures = figures;
    }

    int slot(Figure figure) {
        return FIRST_SLOT + ordinal() * figures.length + figure.ordinal();
    }

    List<AssumedValue> byDefault() {
        return Arrays.stream(Figure.values()).map(this::byDefault).toList();
    }

    private AssumedValue byDefault(Figure figure) {
        int value = figures[figure.ordinal()];
        double doubt = Math.rint(value * PLAUSIBLE_ERROR);
        return new AssumedValue(
                EnglishWords.key(this) + "." + EnglishWords.key(figure),
                value,
                value,
                value - doubt,
                value + doubt,
                figure.unit,
                figure.meaning + " of " + description + " without its animation");
    }
}
