package aiprof.simulator.run;

import aiprof.simulator.run.result.AimStatistics;
import aiprof.simulator.run.stats.DistributionSummary;
import aiprof.simulator.run.stats.MeasurementHistogram;
import aiprof.simulator.run.stats.OrderIndependentSums;
import aiprof.simulator.world.FiredShot;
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
    private final MeasurementHistogram predictionError = new MeasurementHistogram();
    private double lead;
    private double groupError;
    private double trackingError;
    private double recoilError;
    private double coneError;

    public void hit(FiredShot shot) {
        hits[bandOf(shot)]++;
    }

    /** Every shot is measured once, so this is where it is counted. */
    public void measured(FiredShot shot) {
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
        OrderIndependentSums.addAll(shots, other.shots);
        OrderIndependentSums.addAll(hits, other.hits);
        OrderIndependentSums.addAll(predictionErrorByBand, other.predictionErrorByBand);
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
    public Optional<AimStatistics> ifFired() {
        return shots() == 0 ? Optional.empty() : Optional.of(result());
    }

    public AimStatistics result() {
        long count = shots();
        DistributionSummary prediction = predictionError.distributionSummary();
        AimStatistics.Errors errors = new AimStatistics.Errors(
                prediction.mean(),
                OrderIndependentSums.mean(groupError, count),
                OrderIndependentSums.mean(trackingError, count),
                OrderIndependentSums.mean(recoilError, count),
                OrderIndependentSums.mean(coneError, count));
        List<AimStatistics.Band> bands = IntStream.range(0, shots.length)
                .filter(band -> shots[band] > 0)
                .mapToObj(this::band)
                .toList();
        return new AimStatistics(
                count,
                hits(),
                OrderIndependentSums.mean((double) hits(), count),
                prediction,
                OrderIndependentSums.mean(lead, count),
                errors,
                bands);
    }

    private AimStatistics.Band band(int band) {
        Optional<Integer> end = band + 1 < BAND_STARTS.length ? Optional.of(BAND_STARTS[band + 1]) : Optional.empty();
        return new AimStatistics.Band(
                BAND_STARTS[band],
                end,
                shots[band],
                hits[band],
                OrderIndependentSums.mean((double) hits[band], shots[band]),
                OrderIndependentSums.mean(predictionErrorByBand[band], shots[band]));
    }

    private static int bandOf(FiredShot shot) {
        int band = BAND_STARTS.length - 1;
        while (band > 0 && shot.range < BAND_STARTS[band]) {
            band--;
        }
        return band;
    }

    private static double term(double error) {
        return OrderIndependentSums.term(error, MeasurementHistogram.LIMIT);
    }
}
