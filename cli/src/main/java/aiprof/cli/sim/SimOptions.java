package aiprof.cli.sim;

import aiprof.cli.common.BaseOption;
import aiprof.cli.common.PlainText;
import aiprof.cli.common.Terminal;
import aiprof.model.address.Assignment;
import aiprof.model.defaults.Defaults;
import aiprof.model.source.Spelling;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.simulator.assumed.AssumedValue;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.batch.Monitor;
import aiprof.simulator.batch.RunPlan;
import aiprof.simulator.core.Difficulty;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Roster;
import aiprof.simulator.senses.Start;
import aiprof.simulator.setup.FieldUse;
import aiprof.simulator.setup.Setting;
import aiprof.simulator.setup.Venue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that simulates. */
public final class SimOptions {
    private static final long MOST_DUELS = 1_000_000_000;
    private static final int MOST_THREADS = 256;
    private static final double FINEST_PRECISION = 0.01;
    private static final Pattern PREFIXED = Pattern.compile("\\s*([a-zA-Z])\\.(.*)", Pattern.DOTALL);

    @Option(
            names = "--in",
            paramLabel = "PATH",
            description = "The mod in which names are looked up. Default: the current folder.")
    List<Path> mod = new ArrayList<>();

    @Mixin
    BaseOption base = new BaseOption();

    @Option(
            names = "--duels",
            paramLabel = "N",
            description = "Run exactly this many. Default: as many as the precision needs.")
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
    Start start = Start.AWARE;

    @Option(
            names = "--set",
            paramLabel = "a.FIELD=VALUE",
            description = "Try a value without touching a file. a. is the first fighter, b. the second.")
    List<String> sets = new ArrayList<>();

    @Option(
            names = "--assume",
            paramLabel = "KEY=NUMBER",
            description = "Replace an assumed value. The report lists their keys.")
    Map<String, Double> assumed = new LinkedHashMap<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json, markdown or csv.")
    SimFormat format = SimFormat.TEXT;

    private final List<String> caveats = new ArrayList<>();
    private @Nullable Roster roster;

    public SimFormat format() {
        return format;
    }

    public boolean hasPrecision() {
        return precision != null;
    }

    public Roster roster() {
        if (roster == null) {
            roster = new Roster(mod, base::load);
        }
        return roster;
    }

    /** The sides that the command line names, each with its {@code --set} values. */
    public List<List<Fighter>> sides(List<String> names) {
        List<List<Assignment>> assignments =
                names.stream().<List<Assignment>>map(name -> new ArrayList<>()).toList();
        for (String set : sets) {
            Matcher prefixed = PREFIXED.matcher(set);
            boolean hasPrefix = prefixed.matches();
            int side = hasPrefix ? Character.toLowerCase(prefixed.group(1).charAt(0)) - 'a' : 0;
            if (side >= names.size() || (!hasPrefix && names.size() > 1)) {
                throw new UsageException(
                        "--set " + Words.quote(set)
                                + " must begin with the letter of a fighter that is named on the command line: a. for the first, b. for the second.");
            }
            assignments.get(side).add(Assignment.parse(hasPrefix ? prefixed.group(2) : set));
        }
        List<List<Fighter>> sides = new ArrayList<>();
        for (int side = 0; side < names.size(); side++) {
            sides.add(roster().side(names.get(side), assignments.get(side)));
            assignments.get(side).forEach(assignment -> caveatOf(assignment).ifPresent(caveats::add));
        }
        return sides;
    }

    /** Tells the user of each {@code --set} whose field matters in no fight, or only in some. */
    public void printCaveats(Terminal terminal) {
        caveats.stream()
                .distinct()
                .forEach(caveat -> terminal.err().println(terminal.paint().cyan("note") + ": " + PlainText.of(caveat)));
        terminal.err().flush();
    }

    private static Optional<String> caveatOf(Assignment assignment) {
        List<FieldUse> uses = Defaults.KINDS.stream()
                .flatMap(kind ->
                        assignment.field().fieldsIn(kind.table()).stream().map(field -> FieldUse.of(kind, field)))
                .toList();
        if (uses.isEmpty()
                || uses.stream()
                        .anyMatch(
                                use -> use.need() == FieldUse.Need.ANY_FIGHT || use.need() == FieldUse.Need.CHOOSES)) {
            return Optional.empty();
        }
        FieldUse use =
                uses.stream().min(Comparator.comparing(FieldUse::isInert)).orElseThrow();
        return Optional.of(assignment.field()
                + (use.isInert() ? " changes no fight: " : " matters only in some fights: ") + use.detail() + ".");
    }

    public Setting setting() {
        require(
                distance == null || (distance > 0 && distance <= Assumptions.LIMIT),
                "--distance must be above 0, and at most " + Assumptions.LIMIT + ".");
        Optional<Venue> venue = arena == null ? Optional.empty() : Venue.find(arena, roster());
        require(
                distance == null || venue.isEmpty(),
                "--distance is for the open floor. In an arena, the spawn points set it.");
        return new Setting(
                seed,
                distance == null ? OptionalDouble.empty() : OptionalDouble.of(distance),
                difficulty,
                assumptions(),
                start,
                venue);
    }

    /** The usual precision is a fraction, and holds where the user gives none. */
    public RunPlan plan(double usualPrecision, Monitor monitor) {
        require(duels == null || precision == null, "Give --duels or --precision, but not both.");
        require(duels == null || (duels >= 1 && duels <= MOST_DUELS), "--duels must be from 1 to " + MOST_DUELS + ".");
        require(
                precision == null || (precision >= FINEST_PRECISION && precision <= 50),
                "--precision is in percentage points, from " + FINEST_PRECISION + " to 50.");
        require(threads >= 1 && threads <= MOST_THREADS, "--threads must be from 1 to " + MOST_THREADS + ".");
        return new RunPlan(
                duels == null ? 0 : duels, precision == null ? usualPrecision : precision / 100, threads, monitor);
    }

    private Assumptions assumptions() {
        List<String> keys =
                Assumptions.defaults().all().stream().map(AssumedValue::key).toList();
        for (String key : assumed.keySet()) {
            require(
                    keys.contains(key),
                    "There is no assumed value called " + Words.quote(key) + "."
                            + Spelling.nearest(key, keys)
                                    .map(near -> " Did you mean " + near + "?")
                                    .orElse(" The report lists those that a fight uses."));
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
