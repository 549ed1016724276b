package aiprof.cli.command.author;

import aiprof.cli.command.BaseGameOption;
import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.findings.FindingTextPrinter;
import aiprof.model.authoring.FieldAssignmentApplier;
import aiprof.model.authoring.ModEdit;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.FieldNode;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.FileChangedException;
import aiprof.model.source.FileWrite;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.HumanUnitConverter;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.fix.IntroducedErrorFinder;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Changes values in any number of profiles, unless that introduces an error. */
@CommandLine.Command(
        name = "set",
        description = "Change values in profiles, all or none. Refuses a value that brings a new error.",
        customSynopsis = "aiprof set FILE|NAME|PATTERN... FIELD=VALUE... [OPTIONS]",
        footer = {
            "",
            "Examples:",
            "  aiprof set ONCCguard.xml Health=120 CentralMax=40deg Flags+=ShootDodge",
            "  aiprof set 'ONCC*' 'Health*=1.25' --except konoko_generic"
        })
public final class SetCommand extends Subcommand {
    /** Another process may write a file between its reading and its writing here. The edit is then made on the new text. */
    private static final int MOST_ATTEMPTS = 10;

    @Parameters(
            arity = "1..*",
            paramLabel = "ARGUMENT",
            description =
                    "What to change, and then how: FIELD=VALUE, or with +=, -=, *= or /=. Numbers can be in deg, m or s, and an id can be a name. Technique-=NAME removes one.")
    List<String> arguments = new ArrayList<>();

    @Option(names = "--profile", paramLabel = "NAME", description = "Which profile, where a file holds several.")
    @Nullable
    String profile;

    @Option(
            names = "--except",
            paramLabel = "NAME",
            description = "Leave out this profile or pattern. May be repeated.")
    List<String> except = new ArrayList<>();

    @Option(names = "--dry-run", description = "List the edits, and write nothing.")
    boolean dryRun;

    @Option(names = "--in", paramLabel = "PATH", description = "The mod's folder. Default: the current folder.")
    @Nullable
    Path mod;

    @Mixin
    BaseGameOption base = new BaseGameOption(terminal);

    public SetCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        Map<Boolean, List<String>> isAssignment = arguments.stream()
                .collect(Collectors.partitioningBy(
                        word -> word.contains("=") && !new File(word.split("#", -1)[0]).isFile()));
        List<String> names = isAssignment.getOrDefault(false, List.of());
        List<FieldAssignment> assignments = isAssignment.getOrDefault(true, List.of()).stream()
                .map(FieldAssignment::parse)
                .toList();
        if (assignments.isEmpty()) {
            throw new UsageException(EnglishWords.quote(arguments.get(arguments.size() - 1))
                    + " is not FIELD=VALUE. Write it like Health=120.");
        }
        if (names.isEmpty()) {
            throw new UsageException("Say what to change first: a file, a name, or a pattern such as 'ONCC*'.");
        }
        for (int attempt = 1; ; attempt++) {
            try {
                return set(new SetCommandTargets(names, assignments, Optional.ofNullable(mod), base), assignments);
            } catch (FileChangedException changed) {
                if (attempt == MOST_ATTEMPTS) {
                    throw changed;
                }
            }
        }
    }

    private int set(SetCommandTargets targets, List<FieldAssignment> assignments) {
        Set<CatalogEntry> profiles = targets.find(Optional.ofNullable(profile), except);
        ModEdit edit = targets.newEdit();
        FieldAssignmentApplier applied = new FieldAssignmentApplier(edit);
        assignments.forEach(assignment -> applied.apply(assignment, profiles));
        List<FileWrite> files = edit.files();
        base.around(Stream.ofNullable(mod).toList()).requireInMod(files);
        List<Finding> introduced = new IntroducedErrorFinder(edit.before()).findingsAfter(files);
        List<Finding> newErrors = IntroducedErrorFinder.errors(introduced);
        if (!newErrors.isEmpty()) {
            FindingTextPrinter.print(terminal.out(), newErrors, terminal.ansiColours());
            print("Nothing was changed: that would bring " + EnglishWords.count(newErrors.size(), "new error") + ".");
            return ExitCode.GATE_FAILED;
        }
        if (!dryRun) {
            AtomicFile.write(files);
        }
        applied.changes().forEach(change -> print(describe(change)));
        files.stream()
                .filter(file -> file.replaces() == null)
                .forEach(file -> print((dryRun ? "Would write " : "Wrote ") + file.location()));
        applied.sideEffects(profiles).forEach(this::print);
        introduced.stream()
                .filter(finding -> finding.severity() == Severity.WARNING)
                .forEach(finding ->
                        print("warning[" + finding.rule() + "]: " + finding.resource() + ": " + finding.message()));
        if (dryRun) {
            print("Nothing was written, since this is a dry run.");
        }
        return ExitCode.DONE;
    }

    private void print(String line) {
        terminal.out().println(ControlCharacterEscaper.of(line));
    }

    private static String describe(FieldAssignmentApplier.Change change) {
        FieldNode old = change.before();
        CatalogEntry owner = change.profile();
        boolean ownText = !owner.entry().isBase() && old.elementPosition() instanceof ElementPosition.Written;
        String place = ownText
                ? old.sourceRange() + ": " + (owner.kind().isObject() ? owner.name() + ": " : "")
                : owner.name() + ": ";
        return place + old.path() + " "
                + change.after()
                        .map(edited -> old.value() != null && old.text().equals(edited.text())
                                ? "is already " + shown(old)
                                : shown(old) + " -> " + shown(edited))
                        .orElse("is removed");
    }

    private static String shown(FieldNode node) {
        return (node.text().isEmpty() ? "(nothing)" : node.text())
                + HumanUnitConverter.describe(node.field(), node.value())
                        .map(human -> " (" + human + ")")
                        .orElse("");
    }
}
