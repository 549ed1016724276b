package aiprof.cli.command.simulation;

import aiprof.cli.command.BaseGameOption;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.findings.FindingTextPrinter;
import aiprof.cli.report.simulation.SimulationFormat;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.FieldPath;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.ProgressMonitor;
import aiprof.simulator.setup.FieldRelevance;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.validators.finding.Finding;
import aiprof.validators.policy.Project;
import aiprof.validators.runner.CrashCheck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that simulates. */
public final class SimulationOptions {
    private static final Pattern PREFIXED = Pattern.compile("\\s*([a-zA-Z])\\.(.*)", Pattern.DOTALL);

    @Option(
            names = "--in",
            paramLabel = "PATH",
            description = "The mod in which names are looked up. Default: the current folder.")
    List<Path> mod = new ArrayList<>();

    @Mixin
    BaseGameOption base;

    @Mixin
    FightOptions fights = new FightOptions();

    @Option(
            names = "--set",
            paramLabel = "a.FIELD=VALUE",
            description =
                    "Try a value without touching a file. With several fighters, a. is the first and b. the second.")
    List<String> sets = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json, markdown or csv.")
    SimulationFormat format = SimulationFormat.TEXT;

    private final List<String> caveats = new ArrayList<>();
    private final Terminal terminal;
    private @Nullable FighterResolver resolver;

    public SimulationOptions(Terminal terminal) {
        this.terminal = terminal;
        this.base = new BaseGameOption(terminal);
    }

    public SimulationFormat format() {
        return format;
    }

    public boolean hasPrecision() {
        return fights.precision != null;
    }

    public boolean hasSets() {
        return !sets.isEmpty();
    }

    /** The settings of the mod in which names are looked up. */
    public Project project() {
        return base.project(mod);
    }

    public FighterResolver resolver() {
        if (resolver == null) {
            resolver = new FighterResolver(base.workspaces(mod));
        }
        return resolver;
    }

    /** The sides that the command line names, each with its {@code --set} values. */
    public List<List<Fighter>> sides(List<String> names) {
        return sides(names, List.of());
    }

    /** The same, with further values written as {@code --set} takes them. */
    public List<List<Fighter>> sides(List<String> names, List<String> moreSets) {
        List<List<FieldAssignment>> assignments = names.stream()
                .<List<FieldAssignment>>map(name -> new ArrayList<>())
                .toList();
        for (String set : Stream.concat(sets.stream(), moreSets.stream()).toList()) {
            Matcher prefixed = PREFIXED.matcher(set);
            boolean hasPrefix = prefixed.matches();
            int side = hasPrefix ? Character.toLowerCase(prefixed.group(1).charAt(0)) - 'a' : 0;
            if (side >= names.size() || (!hasPrefix && names.size() > 1)) {
                throw new UsageException(
                        "--set " + EnglishWords.quote(set)
                                + " must begin with the letter of a fighter that is named on the command line: a. for the first, b. for the second.");
            }
            assignments.get(side).add(FieldAssignment.parse(hasPrefix ? prefixed.group(2) : set));
        }
        List<List<Fighter>> sides = resolver().sides(names, assignments);
        assignments.stream().flatMap(List::stream).forEach(assignment -> noteUseOf(assignment.field()));
        return sides;
    }

    /** Records the caveat, if any, for a field that the user is changing. */
    public void noteUseOf(FieldPath path) {
        FieldRelevance.caveatOf(path).ifPresent(caveats::add);
    }

    /** Whether the sides can fight. If so, it warns about each changed field that affects no fight, or only some. */
    public boolean admits(List<List<Fighter>> sides) {
        if (!admits(sides, terminal)) {
            return false;
        }
        caveats.stream()
                .distinct()
                .forEach(caveat -> terminal.err()
                        .println(terminal.ansiColours().cyan("note") + ": " + ControlCharacterEscaper.of(caveat)));
        terminal.err().flush();
        return true;
    }

    /** Whether the sides can fight. If a profile of theirs would crash the game, it prints the findings. */
    public static boolean admits(List<List<Fighter>> sides, Terminal terminal) {
        List<Finding> crashes = CrashCheck.findings(
                Fighter.profilesOf(sides.stream().flatMap(List::stream).toList()));
        if (!crashes.isEmpty()) {
            FindingTextPrinter.print(terminal.err(), crashes, terminal.ansiColours());
            terminal.err()
                    .println(terminal.ansiColours().red("error") + ": Nothing was fought, because "
                            + (crashes.size() == 1 ? "this error" : "these errors") + " would crash the game.");
        }
        return crashes.isEmpty();
    }

    public FightSettings setting() {
        return fights.setting(this::resolver);
    }

    /** {@code usualPrecision} is a fraction, used if the user gives no {@code --precision}. */
    public DuelRunSettings plan(double usualPrecision, ProgressMonitor monitor) {
        return fights.plan(usualPrecision, monitor);
    }
}
