package aiprof.cli.command.show;

import aiprof.cli.command.BaseGameOption;
import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.report.AnsiColours;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.TextTableFormatter;
import aiprof.model.authoring.describe.DescriptionSection;
import aiprof.model.authoring.describe.ProfileDescription;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.mechanics.arena.ArenaLookup;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFileFinder;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.model.workspace.names.ProfileAddress;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.model.workspace.names.WorkspaceCache;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
public final class ShowCommand extends Subcommand {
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
    BaseGameOption base = new BaseGameOption(terminal);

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
            list(ProfileCatalog.of(
                    base.project(mod).load(),
                    nameableKinds().stream().filter(kind -> !kind.hasSections()).toList()));
            return ExitCode.DONE;
        }
        WorkspaceCache workspaces =
                base.workspaces(mod, path -> format == Format.XML && InputFileFinder.isEmpty(path, FileType.XML));
        Optional<Workspace> builtIn = PartnerLookup.FILES
                .builtInWorkspace(name, PartnerLookup.PREFIX)
                .or(() -> builtInArena(Objects.requireNonNull(name), workspaces));
        WorkspaceCache source =
                builtIn.map(own -> new WorkspaceCache(mod, paths -> own)).orElse(workspaces);
        ProfileAddress address = ProfileAddress.parse(name);
        Workspace workspace = source.workspaceOf(address);
        List<CatalogEntry> found = source.findAll(address, nameableKinds());
        switch (format) {
            case TEXT -> found.forEach(entry -> describe(entry, workspace));
            case JSON -> ShowJsonPrinter.printProfiles(terminal.out(), found, workspace);
            case XML -> export(found);
        }
        return ExitCode.DONE;
    }

    /** A profile takes precedence over a built-in arena of the same name. */
    private static Optional<Workspace> builtInArena(String name, WorkspaceCache workspaces) {
        return ArenaLookup.FILES
                .builtInWorkspace(name, "")
                .filter(arena ->
                        !ProfileCatalog.of(workspaces.main(), nameableKinds()).has(name));
    }

    private void list(ProfileCatalog catalog) {
        // A whole game has thousands of flags and the like, which are shown only by name.
        List<CatalogEntry> all = catalog.inForce().stream()
                .filter(listed -> !(listed.entry().isBase() && listed.kind().isLevelContent()))
                .toList();
        if (all.isEmpty()) {
            throw new UsageException("There is no profile here. Name the mod with --in, or the game with --base.");
        }
        switch (format) {
            case TEXT ->
                TextTableFormatter.print(
                        terminal.out(),
                        List.of("Kind", "Name", "Id", "File"),
                        all.stream().map(ShowCommand::row).toList(),
                        terminal.ansiColours());
            case JSON -> ShowJsonPrinter.printList(terminal.out(), all);
            case XML -> throw new UsageException("--format xml needs the name of a profile.");
        }
    }

    private static List<String> row(CatalogEntry entry) {
        OptionalInt id = entry.number();
        return List.of(
                entry.kind().name(),
                entry.name(),
                id.isPresent() ? Integer.toString(id.getAsInt()) : "",
                entry.entry().input().path());
    }

    private void describe(CatalogEntry entry, Workspace workspace) {
        PrintWriter out = terminal.out();
        AnsiColours colours = terminal.ansiColours();
        out.println(colours.bold(ControlCharacterEscaper.of(entry.name())) + ", "
                + entry.kind().noun() + " (" + entry.kind() + ")");
        out.println(colours.dim(
                ControlCharacterEscaper.of(entry.instance().node().sourceRange().toString())));
        for (DescriptionSection section : ProfileDescription.of(entry.instance(), workspace)) {
            out.println();
            out.println(colours.bold(section.title()));
            TextTableFormatter.print(out, section.columns(), section.rows(), colours);
        }
        out.println();
    }

    private void export(List<CatalogEntry> found) {
        CatalogEntry first = found.get(0);
        if (first.kind().isOwn()) {
            terminal.out().print(first.entry().resource().file().text());
            return;
        }
        if (!first.kind().isWhole()) {
            throw new UsageException("aiprof reads only what the AI needs of this "
                    + first.kind().noun() + ". Export it with: OniSplit -extract:xml OUT "
                    + first.entry().name() + ".oni");
        }
        List<ResourceInstance> instances = first.kind().isObject()
                ? found.stream().map(CatalogEntry::instance).toList()
                : first.entry().resource().instances();
        XmlExporter.requireKnown(instances);
        terminal.out()
                .print(XmlExporter.BYTE_ORDER_MARK
                        + XmlExporter.document(instances).replace("\n", System.lineSeparator()));
    }

    /** The parts of a fighter come first, since they win where several kinds have one name. */
    private static List<ProfileKind> nameableKinds() {
        return Stream.concat(DefaultProfiles.KINDS.stream(), ProfileKind.where(kind -> !kind.isPart()).stream())
                .distinct()
                .sorted(Comparator.comparing(ProfileKind::hasSections))
                .toList();
    }
}
