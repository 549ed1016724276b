package aiprof.cli.sim;

import aiprof.cli.common.BaseOption;
import aiprof.cli.common.PlainText;
import aiprof.cli.common.Terminal;
import aiprof.model.address.Assignment;
import aiprof.model.address.FieldPath;
import aiprof.model.defaults.Defaults;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.simulator.batch.Monitor;
import aiprof.simulator.batch.RunPlan;
import aiprof.simulator.roster.FieldUse;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Roster;
import aiprof.simulator.setup.Setting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that simulates. */
public final class SimOptions {
    private static final Pattern PREFIXED = Pattern.compile("\\s*([a-zA-Z])\\.(.*)", Pattern.DOTALL);

    @Option(
            names = "--in",
            paramLabel = "PATH",
            description = "The mod in which names are looked up. Default: the current folder.")
    List<Path> mod = new ArrayList<>();

    @Mixin
    BaseOption base = new BaseOption();

    @Mixin
    FightOptions fights = new FightOptions();

    @Option(
            names = "--set",
            paramLabel = "a.FIELD=VALUE",
            description = "Try a value without touching a file. a. is the first fighter, b. the second.")
    List<String> sets = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json, markdown or csv.")
    SimFormat format = SimFormat.TEXT;

    private final List<String> caveats = new ArrayList<>();
    private @Nullable Roster roster;

    public SimFormat format() {
        return format;
    }

    public boolean hasPrecision() {
        return fights.precision != null;
    }

    public boolean hasSets() {
        return !sets.isEmpty();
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
            assignments.get(side).forEach(assignment -> noteUseOf(assignment.field()));
        }
        return sides;
    }

    /** Records the caveat, if any, for a field that the user is changing. */
    public void noteUseOf(FieldPath path) {
        caveatOf(path).ifPresent(caveats::add);
    }

    /** Warns about each changed field that affects no fight, or only some fights. */
    public void printCaveats(Terminal terminal) {
        caveats.stream()
                .distinct()
                .forEach(caveat -> terminal.err().println(terminal.paint().cyan("note") + ": " + PlainText.of(caveat)));
        terminal.err().flush();
    }

    private static Optional<String> caveatOf(FieldPath path) {
        List<FieldUse> uses = Defaults.KINDS.stream()
                .flatMap(kind -> path.fieldsIn(kind.table()).stream().map(field -> FieldUse.of(kind, field)))
                .toList();
        if (uses.isEmpty()
                || uses.stream()
                        .anyMatch(
                                use -> use.need() == FieldUse.Need.ANY_FIGHT || use.need() == FieldUse.Need.CHOOSES)) {
            return Optional.empty();
        }
        FieldUse use =
                uses.stream().min(Comparator.comparing(FieldUse::isInert)).orElseThrow();
        return Optional.of(
                path + (use.isInert() ? " changes no fight: " : " matters only in some fights: ") + use.detail() + ".");
    }

    public Setting setting() {
        return fights.setting(this::roster);
    }

    /** {@code usualPrecision} is a fraction, used if the user gives no {@code --precision}. */
    public RunPlan plan(double usualPrecision, Monitor monitor) {
        return fights.plan(usualPrecision, monitor);
    }
}
