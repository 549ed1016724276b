package aiprof.simulator.world;

import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.XoRoShiRo128PlusPlus;

/** One fighter's random streams. Each depends only on the seed, duel pair, fighter's slot and purpose. */
public final class RandomStreams {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    /** A generator that is seeded in place, so that a duel allocates none. */
    private static final class ReusedGenerator extends XoRoShiRo128PlusPlus {
        private boolean seeded;

        ReusedGenerator() {
            super(0, 0);
        }

        void seed(long seed) {
            state0 = mix(seed);
            state1 = mix(seed + GOLDEN_GAMMA);
            resetCachedState();
            seeded = true;
        }
    }

    private final ReusedGenerator[] streams = Stream.generate(ReusedGenerator::new)
            .limit(RandomPurpose.values().length)
            .toArray(ReusedGenerator[]::new);
    private long key;

    void reseed(long seed, long pair, int place) {
        key = mix(mix(mix(seed) + pair) + place);
        for (ReusedGenerator stream : streams) {
            stream.seeded = false;
        }
    }

    public UniformRandomProvider stream(RandomPurpose purpose) {
        ReusedGenerator stream = streams[purpose.ordinal()];
        if (!stream.seeded) {
            stream.seed(mix(key + purpose.salt()));
        }
        return stream;
    }

    /** Uniform from 0 up to, but not including, 1. */
    public double fraction(RandomPurpose purpose) {
        return stream(purpose).nextDouble();
    }

    /** The game's roll: a whole number from 0 to 99 that succeeds below the percentage. */
    public boolean roll(RandomPurpose purpose, float percent) {
        return stream(purpose).nextInt(100) < percent;
    }

    /** Uniform from the minimum up to, but not including, the maximum; the minimum if the range is empty. */
    public int between(RandomPurpose purpose, int minimum, int maximum) {
        return maximum <= minimum ? minimum : stream(purpose).nextInt(minimum, maximum);
    }

    /** The first output of SplitMix64 for this seed. */
    private static long mix(long seed) {
        long bits = seed + GOLDEN_GAMMA;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
