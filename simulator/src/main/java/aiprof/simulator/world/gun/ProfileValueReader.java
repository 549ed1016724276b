package aiprof.simulator.world.gun;

import aiprof.model.field.FlagsValue;
import aiprof.model.field.IntValue;
import java.util.EnumSet;
import java.util.Set;

/** Reads profile values the way the game does. */
public final class ProfileValueReader {
    /** Longer than any fight, yet safe to add to a frame number. */
    public static final int FOR_EVER = 500_000_000;

    private ProfileValueReader() {}

    /** A count or a number of frames. The game reads it as unsigned, so a negative one is huge. Unknown is 0. */
    public static int count(IntValue value) {
        int count = value.or(0);
        return count < 0 ? FOR_EVER : Math.min(count, FOR_EVER);
    }

    public static <E extends Enum<E>> Set<E> flags(FlagsValue<E> value, Class<E> kind) {
        Set<E> flags = EnumSet.allOf(kind);
        flags.removeIf(flag -> !value.has(flag));
        return flags;
    }
}
