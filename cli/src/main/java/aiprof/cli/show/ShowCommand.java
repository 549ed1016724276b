package aiprof.cli.show;

import aiprof.cli.common.BaseOption;
import aiprof.cli.common.Command;
import aiprof.cli.common.Exit;
import aiprof.cli.common.Paint;
import aiprof.cli.common.PlainText;
import aiprof.cli.common.Terminal;
import aiprof.cli.common.TextTable;
import aiprof.model.catalog.Catalog;
import aiprof.model.catalog.Listed;
import aiprof.model.catalog.Shelf;
import aiprof.model.describe.Description;
import aiprof.model.describe.Section;
import aiprof.model.export.Export;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Describes a profile in a designer's terms, or lists the available profiles. */
@CommandLine.Command(
        name = "show",
        description = "Show a profile in metres, seconds and degrees, or list what is there.",
        footer = {"", "Example:", "  aiprof show striker_easy_1 --base path/to/Oni"})
public final class ShowCommand extends Command {
    private static final List<Kind> LISTED = List.of(
            Kind.CHAR,
            Kind.ONCC,
            Kind.MELE,
            Kind.CMBT,
            Kind.ONWC,
            Kind.TRAC,
            Kind.ONCV,
            Kind.ONVL,
            Kind.ARENA,
            Kind.PARTNER);
    private static final List<Kind> NAMEABLE =
            Stream.concat(LISTED.stream(), Stream.of(Kind.TRAM, Kind.PAR3)).toList();

    enum Format {
        TEXT,
        JSON,
        XML
    }

    @Parameters(
            arity = "0..1",
            paramLabel = "NAME",
            description =
                    "A profile's name, with its tag where several kinds have it (ONCVguard); a file; or FILE#NAME.")
    @Nullable
    String name;

    @Option(names = "--in", paramLabel = "PATH", description = "The mod. Default: the current folder.")
    List<Path> mod = new ArrayList<>();

    @Mixin
    BaseOption base;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (default), json, or xml as OniSplit would export it.")
    Format format = Format.TEXT;

    public ShowCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        if (name == null) {
            list(Catalog.of(base.load(mod), LISTED));
            return Exit.DONE;
        }
        ProfileName wanted = ProfileName.parse(name);
        Shelf shelf = new Shelf(mod, base::load);
        Workspace workspace = wanted.workspace(shelf, NAMEABLE);
        List<Listed> found = wanted.findIn(workspace, shelf, NAMEABLE);
        switch (format) {
            case TEXT -> found.forEach(listed -> describe(listed, workspace));
            case JSON -> ShowJson.printProfiles(terminal.out(), found, workspace);
            case XML -> export(found);
        }
        return Exit.DONE;
    }

    private void list(Catalog catalog) {
        List<Listed> all = catalog.inForce();
        if (all.isEmpty()) {
            throw new UsageException("There is no profile here. Name the mod with --in, or the game with --base.");
        }
        switch (format) {
            case TEXT ->
                TextTable.print(
                        terminal.out(),
                        List.of("Kind", "Name", "Id", "File"),
                        all.stream().map(ShowCommand::row).toList(),
                        terminal.paint());
            case JSON -> ShowJson.printList(terminal.out(), all);
            case XML -> throw new UsageException("--format xml needs the name of a profile.");
        }
    }

    private static List<String> row(Listed listed) {
        OptionalInt id = listed.number();
        return List.of(
                listed.kind().name(),
                listed.name(),
                id.isPresent() ? Integer.toString(id.getAsInt()) : "",
                listed.entry().input().path());
    }

    private void describe(Listed listed, Workspace workspace) {
        PrintWriter out = terminal.out();
        Paint paint = terminal.paint();
        out.println(
                paint.bold(PlainText.of(listed.name())) + ", " + listed.kind().noun() + " (" + listed.kind() + ")");
        out.println(paint.dim(PlainText.of(listed.instance().node().origin().toString())));
        for (Section section : Description.of(listed.instance(), workspace)) {
            out.println();
            out.println(paint.bold(section.title()));
            TextTable.print(out, section.columns(), section.rows(), paint);
        }
        out.println();
    }

    private void export(List<Listed> found) {
        Listed first = found.get(0);
        if (first.kind().isOwn()) {
            terminal.out().print(first.entry().resource().file().text());
            return;
        }
        if (!Export.isWhole(first.kind())) {
            throw new UsageException("aiprof reads only what the AI needs of this "
                    + first.kind().noun() + ". Export it with: OniSplit -extract:xml OUT "
                    + first.entry().name() + ".oni");
        }
        List<Instance> instances = first.kind().isObject()
                ? found.stream().map(Listed::instance).toList()
                : first.entry().resource().instances();
        Export.requireKnown(instances);
        terminal.out().print(Export.BYTE_ORDER_MARK + Export.document(instances).replace("\n", System.lineSeparator()));
    }
}
