package aiprof.cli.command.simulation;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.ProgressMonitor;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.ResolvedArena;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.assumption.AssumedValue;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that set where fights take place and how many are run. */
public final class FightOptions {
    private static final long MOST_DUELS = 1_000_000_000;
    private static final int MOST_THREADS = 256;
    private static final double FINEST_PRECISION = 0.01;

    @Option(names = "--duels", paramLabel = "N", description = "Run exactly this many, whatever precision that gives.")
    @Nullable
    Long duels;

    @Option(
            names = "--precision",
            paramLabel = "POINTS",
            description = "Stop when a win rate is known to this many points either way.")
    @Nullable
    Double precision;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same result. Default: 1.")
    long seed = 1;

    @Option(names = "--threads", paramLabel = "N", description = "Changes only the speed. Default: one for each core.")
    int threads = Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);

    @Option(
            names = "--arena",
            paramLabel = "NAME|FILE",
            description = "open (default), corridor, pillars, warehouse, rooftop, or your own.")
    @Nullable
    String arena;

    @Option(names = "--distance", paramLabel = "U", description = "Units apart at the start; 10 units are a metre.")
    @Nullable
    Double distance;

    @Option(names = "--difficulty", paramLabel = "LEVEL", description = "easy, normal (default) or hard.")
    Difficulty difficulty = Difficulty.NORMAL;

    @Option(
            names = "--start",
            paramLabel = "HOW",
            description = "Who knows of the enemy: aware (both; default), unaware (neither) or ambush (only A).")
    StartingAwareness start = StartingAwareness.AWARE;

    @Option(
            names = "--assume",
            paramLabel = "KEY=NUMBER",
            description = "Replace an assumed value. --show-assumed lists their keys.")
    Map<String, Double> assumed = new LinkedHashMap<>();

    @Option(names = "--show-assumed", description = "List every assumed value that the fights used, with its key.")
    boolean showAssumed;

    public boolean showsAssumed() {
        return showAssumed;
    }

    public FightSettings setting(Supplier<FighterResolver> resolver) {
        require(
                distance == null || (distance > 0 && distance <= Assumptions.LIMIT),
                "--distance must be above 0, and at most " + Assumptions.LIMIT + ".");
        Optional<ResolvedArena> resolvedArena =
                arena == null ? Optional.empty() : ResolvedArena.find(arena, resolver.get());
        require(
                distance == null || resolvedArena.isEmpty(),
                "--distance is for the open floor. In an arena, the spawn points set it.");
        return new FightSettings(
                seed,
                distance == null ? OptionalDouble.empty() : OptionalDouble.of(distance),
                difficulty,
                assumptions(),
                start,
                resolvedArena);
    }

    /** {@code usualPrecision} is a fraction, used if the user gives no {@code --precision}. */
    public DuelRunSettings plan(double usualPrecision, ProgressMonitor monitor) {
        require(duels == null || precision == null, "Give --duels or --precision, but not both.");
        require(duels == null || (duels >= 1 && duels <= MOST_DUELS), "--duels must be from 1 to " + MOST_DUELS + ".");
        require(
                precision == null || (precision >= FINEST_PRECISION && precision <= 50),
                "--precision is in percentage points, from " + FINEST_PRECISION + " to 50.");
        require(threads >= 1 && threads <= MOST_THREADS, "--threads must be from 1 to " + MOST_THREADS + ".");
        return new DuelRunSettings(
                duels == null ? 0 : duels, precision == null ? usualPrecision : precision / 100, threads, monitor);
    }

    private Assumptions assumptions() {
        List<String> keys =
                Assumptions.defaults().all().stream().map(AssumedValue::key).toList();
        for (String key : assumed.keySet()) {
            require(
                    keys.contains(key),
                    "There is no assumed value called " + EnglishWords.quote(key) + "."
                            + SpellingSuggester.nearest(key, keys)
                                    .map(near -> " " + SpellingSuggester.didYouMean(near))
                                    .orElse(" --show-assumed lists those that a fight uses."));
        }
        try {
            return Assumptions.overriding(assumed);
        } catch (IllegalArgumentException outOfRange) {
            throw new UsageException(String.valueOf(outOfRange.getMessage()), outOfRange);
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new UsageException(otherwise);
        }
    }
}
