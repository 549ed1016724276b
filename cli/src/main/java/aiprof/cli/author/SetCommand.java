package aiprof.cli.author;

import aiprof.cli.common.BaseOption;
import aiprof.cli.common.Command;
import aiprof.cli.common.Exit;
import aiprof.cli.common.PlainText;
import aiprof.cli.common.Terminal;
import aiprof.cli.findings.FindingText;
import aiprof.model.address.Assignment;
import aiprof.model.address.HumanUnits;
import aiprof.model.address.TypedValues;
import aiprof.model.catalog.Catalog;
import aiprof.model.catalog.Listed;
import aiprof.model.catalog.Shelf;
import aiprof.model.profile.Kind;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Workspace;
import aiprof.validators.edit.CheckedEdit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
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
public final class SetCommand extends Command {
    private static final List<Kind> KINDS =
            Stream.of(Kind.values()).filter(kind -> !kind.isPart()).toList();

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
    BaseOption base;

    public SetCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        List<Assignment> parsed = assignments.stream().map(Assignment::parse).toList();
        if (Files.isDirectory(file)) {
            throw new UsageException(
                    Words.quote(file.toString()) + " is a folder. Name one of its files; aiprof show lists them.");
        }
        Workspace workspace = new Shelf(List.of(), base::load).around(file);
        Listed target = choose(Catalog.of(workspace, KINDS).inFile(file));
        Map<Node, Object> values = new LinkedHashMap<>();
        for (Assignment assignment : parsed) {
            for (Node node :
                    assignment.field().resolve(List.of(target.instance().node()), OptionalInt.empty())) {
                values.put(
                        node,
                        TypedValues.parse(
                                values.containsKey(node) ? node.withValue(values.get(node)) : node,
                                assignment.value()));
            }
        }
        CheckedEdit edit = CheckedEdit.of(workspace, target.entry(), values);
        if (!edit.newErrors().isEmpty()) {
            FindingText.print(terminal.out(), edit.newErrors(), terminal.paint());
            terminal.out()
                    .println("Nothing was changed: that would bring "
                            + Words.count(edit.newErrors().size(), "new error") + ".");
            return Exit.GATE_FAILED;
        }
        edit.write();
        values.forEach((node, value) -> terminal.out()
                .println(PlainText.of(node.origin() + ": " + node.path() + " " + change(node, node.withValue(value)))));
        return Exit.DONE;
    }

    private Listed choose(Catalog catalog) {
        String where = Words.quote(file.toString());
        if (profile != null) {
            return catalog.named(profile, "profile", where);
        }
        List<Listed> held = catalog.inMod();
        if (held.size() > 1) {
            throw new UsageException(
                    where + " holds " + held.size() + " profiles. Choose one with --profile:\n" + catalog.choices());
        }
        return held.get(0);
    }

    private static String change(Node old, Node edited) {
        return old.value() != null && old.text().equals(edited.text())
                ? "is already " + shown(old)
                : shown(old) + " -> " + shown(edited);
    }

    private static String shown(Node node) {
        return (node.text().isEmpty() ? "(nothing)" : node.text())
                + HumanUnits.describe(node.field(), node.value())
                        .map(human -> " (" + human + ")")
                        .orElse("");
    }
}
