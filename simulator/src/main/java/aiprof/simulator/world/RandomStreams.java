package aiprof.simulator.world;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoRoShiRo128PlusPlus;
import org.jspecify.annotations.Nullable;

/** One fighter's random streams. Each depends only on the seed, duel pair, fighter's slot and purpose. */
public final class RandomStreams {
    private static final int PURPOSES = RandomPurpose.values().length;

    private final @Nullable UniformRandomProvider[] streams = new UniformRandomProvider[PURPOSES];
    private long key;

    void reseed(long seed, long pair, int place) {
        key = mix(mix(mix(seed) + pair) + place);
        Arrays.fill(streams, null);
    }

    public UniformRandomProvider stream(RandomPurpose purpose) {
        UniformRandomProvider stream = streams[purpose.ordinal()];
        return stream != null ? stream : open(purpose);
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

    private UniformRandomProvider open(RandomPurpose purpose) {
        SplitMix64 seeds = new SplitMix64(mix(key + purpose.salt()));
        UniformRandomProvider stream = new XoRoShiRo128PlusPlus(seeds.nextLong(), seeds.nextLong());
        streams[purpose.ordinal()] = stream;
        return stream;
    }

    private static long mix(long value) {
        return new SplitMix64(value).nextLong();
    }
}
