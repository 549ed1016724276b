package aiprof.simulator.tally;

import aiprof.simulator.events.Shot;
import aiprof.simulator.result.Aim;
import aiprof.simulator.stats.Measurements;
import aiprof.simulator.stats.Spread;
import aiprof.simulator.stats.Sums;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One fighter's shots. */
public final class AimTally {
    private static final int[] BAND_STARTS = {0, 25, 50, 100, 150, 200, 300};

    private final long[] shots = new long[BAND_STARTS.length];
    private final long[] hits = new long[BAND_STARTS.length];
    private final double[] predictionErrorByBand = new double[BAND_STARTS.length];
    private final Measurements predictionError = new Measurements();
    private double lead;
    private double groupError;
    private double trackingError;
    private double recoilError;
    private double coneError;

    public void hit(Shot shot) {
        hits[bandOf(shot)]++;
    }

    /** Every shot is measured once, so this is where it is counted. */
    public void measured(Shot shot) {
        int band = bandOf(shot);
        shots[band]++;
        predictionError.add(shot.predictionError);
        predictionErrorByBand[band] += term(shot.predictionError);
        lead += Double.isNaN(shot.lead) ? 0 : term(shot.lead);
        groupError += term(shot.groupError);
        trackingError += term(shot.trackingError);
        recoilError += term(shot.recoilError);
        coneError += term(shot.coneError);
    }

    public void addAll(AimTally other) {
        Sums.addAll(shots, other.shots);
        Sums.addAll(hits, other.hits);
        Sums.addAll(predictionErrorByBand, other.predictionErrorByBand);
        predictionError.addAll(other.predictionError);
        lead += other.lead;
        groupError += other.groupError;
        trackingError += other.trackingError;
        recoilError += other.recoilError;
        coneError += other.coneError;
    }

    public long shots() {
        return predictionError.count();
    }

    public long hits() {
        return Arrays.stream(hits).sum();
    }

    /** Empty where no shot was fired. */
    public Optional<Aim> ifFired() {
        return shots() == 0 ? Optional.empty() : Optional.of(result());
    }

    public Aim result() {
        long count = shots();
        Spread prediction = predictionError.spread();
        Aim.Errors errors = new Aim.Errors(
                prediction.mean(),
                Sums.mean(groupError, count),
                Sums.mean(trackingError, count),
                Sums.mean(recoilError, count),
                Sums.mean(coneError, count));
        List<Aim.Band> bands = IntStream.range(0, shots.length)
                .filter(band -> shots[band] > 0)
                .mapToObj(this::band)
                .toList();
        return new Aim(
                count, hits(), Sums.mean((double) hits(), count), prediction, Sums.mean(lead, count), errors, bands);
    }

    private Aim.Band band(int band) {
        Optional<Integer> end = band + 1 < BAND_STARTS.length ? Optional.of(BAND_STARTS[band + 1]) : Optional.empty();
        return new Aim.Band(
                BAND_STARTS[band],
                end,
                shots[band],
                hits[band],
                Sums.mean((double) hits[band], shots[band]),
                Sums.mean(predictionErrorByBand[band], shots[band]));
    }

    private static int bandOf(Shot shot) {
        int band = BAND_STARTS.length - 1;
        while (band > 0 && shot.range < BAND_STARTS[band]) {
            band--;
        }
        return band;
    }

    private static double term(double error) {
        return Sums.term(error, Measurements.LIMIT);
    }
}
