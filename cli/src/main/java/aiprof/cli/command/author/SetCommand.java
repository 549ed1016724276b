package aiprof.cli.command.author;

import aiprof.cli.command.BaseGameOption;
import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.findings.FindingText;
import aiprof.model.authoring.FileEdit;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.HumanUnits;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.model.workspace.names.UserValueParser;
import aiprof.validators.finding.Finding;
import aiprof.validators.fix.IntroducedErrors;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Changes values in a file, unless that introduces an error. */
@CommandLine.Command(
        name = "set",
        description = "Change values in a file, and nothing else. Refuses a value that brings a new error.",
        footer = {"", "Example:", "  aiprof set ONCCguard.xml Health=120 CentralMax=40deg AIConstants/Flags=+ShootDodge"
        })
public final class SetCommand extends Subcommand {
    private static final List<ProfileKind> KINDS = ProfileKind.where(kind -> !kind.isPart());

    @Parameters(index = "0", paramLabel = "FILE", description = "An XML file.")
    Path file;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FIELD=VALUE",
            description = "Numbers can be in deg, m or s. +Flag and -Flag add and remove flags.")
    List<String> assignments = new ArrayList<>();

    @Option(names = "--profile", paramLabel = "NAME", description = "Which profile, where the file holds several.")
    @Nullable
    String profile;

    @Mixin
    BaseGameOption base = new BaseGameOption(terminal);

    public SetCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        List<FieldAssignment> parsed =
                assignments.stream().map(FieldAssignment::parse).toList();
        if (Files.isDirectory(file)) {
            throw new UsageException(EnglishWords.quote(file.toString())
                    + " is a folder. Name one of its files; aiprof show lists them.");
        }
        Workspace workspace = base.workspaces(List.of()).around(file);
        CatalogEntry target = choose(ProfileCatalog.of(workspace, KINDS).inFile(file));
        Map<FieldNode, Object> values = new LinkedHashMap<>();
        for (FieldAssignment assignment : parsed) {
            for (FieldNode node :
                    assignment.field().resolve(List.of(target.instance().node()), OptionalInt.empty())) {
                values.put(
                        node,
                        UserValueParser.parse(
                                values.containsKey(node) ? node.withValue(values.get(node)) : node,
                                assignment.value()));
            }
        }
        FileEdit edit = new FileEdit(workspace, target.entry(), values);
        if (!edit.isInPlace()) {
            throw new UsageException(
                    EnglishWords.quote(target.entry().input().path())
                            + " is not an XML file of the mod, so it cannot be edited. Export it with aiprof show --format xml, and edit that.");
        }
        List<Finding> newErrors = new IntroducedErrors(workspace).after(List.of(edit));
        if (!newErrors.isEmpty()) {
            FindingText.print(terminal.out(), newErrors, terminal.ansiColours());
            terminal.out()
                    .println("Nothing was changed: that would bring "
                            + EnglishWords.count(newErrors.size(), "new error") + ".");
            return ExitCode.GATE_FAILED;
        }
        edit.write();
        values.forEach((node, value) -> terminal.out()
                .println(ControlCharacterEscaper.of(
                        node.sourceRange() + ": " + node.path() + " " + change(node, node.withValue(value)))));
        return ExitCode.DONE;
    }

    private CatalogEntry choose(ProfileCatalog catalog) {
        String where = EnglishWords.quote(file.toString());
        if (profile != null) {
            return catalog.named(profile, "profile", where);
        }
        List<CatalogEntry> held = catalog.inMod();
        if (held.size() > 1) {
            throw new UsageException(
                    where + " holds " + held.size() + " profiles. Choose one with --profile:\n" + catalog.choices());
        }
        return held.get(0);
    }

    private static String change(FieldNode old, FieldNode edited) {
        return old.value() != null && old.text().equals(edited.text())
                ? "is already " + shown(old)
                : shown(old) + " -> " + shown(edited);
    }

    private static String shown(FieldNode node) {
        return (node.text().isEmpty() ? "(nothing)" : node.text())
                + HumanUnits.describe(node.field(), node.value())
                        .map(human -> " (" + human + ")")
                        .orElse("");
    }
}
