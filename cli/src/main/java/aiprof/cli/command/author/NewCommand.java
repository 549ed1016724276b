package aiprof.cli.command.author;

import aiprof.cli.command.BaseGameOption;
import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.TerminalWidth;
import aiprof.model.authoring.NewFilePlan;
import aiprof.model.authoring.NewProfilePlanner;
import aiprof.model.mechanics.arena.ArenaLookup;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.AiprofFileLookup;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.model.workspace.names.ProfileCatalog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Creates a profile or a mod. */
@CommandLine.Command(
        name = "new",
        description = "Start a profile or a mod, from a template or from any profile. Never overwrites.",
        footer = {"", "Example:", "  aiprof new character elite_guard --from striker_easy_1 --base path/to/Oni"})
public final class NewCommand extends Subcommand {
    private static final String MOD = "mod";

    /** The words for what can be started, which the help and the shell's completion list. */
    static final class KindWords implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.concat(Stream.of(ProfileKind.values()).map(ProfileKind::commandWord), Stream.of(MOD))
                    .filter(word -> !word.isEmpty())
                    .iterator();
        }
    }

    @Parameters(
            index = "0",
            paramLabel = "KIND",
            completionCandidates = KindWords.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    String kind;

    @Parameters(
            index = "1",
            paramLabel = "NAME",
            description = "Its name. A mod's begins with its five-digit package number.")
    String name;

    @Option(
            names = "--from",
            paramLabel = "NAME",
            description = "Copy this profile of the mod or the game, instead of the template.")
    @Nullable
    String from;

    @Option(names = "--in", paramLabel = "PATH", description = "The mod's folder. Default: the current folder.")
    Path mod = Path.of(".");

    @Option(names = "--patch", description = "Add to the game's list by a patch, instead of shipping a whole list.")
    boolean patch;

    @Mixin
    BaseGameOption base = new BaseGameOption(terminal);

    public NewCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        if (Files.exists(mod) && !Files.isDirectory(mod)) {
            throw new UsageException(
                    "--in must name the mod's folder, and " + EnglishWords.quote(mod.toString()) + " is a file.");
        }
        List<NewFilePlan> files = kind.equalsIgnoreCase(MOD) ? skeleton() : List.of(plan());
        files.stream()
                .filter(file -> file.replaces() == null)
                .forEach(file -> NewFilePlan.requireAbsent(file.location()));
        for (NewFilePlan file : files) {
            file.write();
            terminal.out()
                    .println(ControlCharacterEscaper.of(
                            (file.replaces() == null ? "Wrote " : "Added " + EnglishWords.quote(name) + " to ")
                                    + file.location().normalize()));
            file.notes()
                    .forEach(note -> TerminalWidth.wrap("  " + ControlCharacterEscaper.of(note), 0, 2)
                            .forEach(line -> terminal.out().println("  " + line.strip())));
        }
        return ExitCode.DONE;
    }

    private NewFilePlan plan() {
        ProfileKind wanted =
                ProfileKind.where(
                                known -> !kind.isEmpty() && known.commandWord().equalsIgnoreCase(kind))
                        .stream()
                        .findFirst()
                        .orElseThrow(() -> new UsageException(EnglishWords.quote(kind) + " is no KIND. Choose one of "
                                + String.join(", ", new KindWords()) + "."));
        return switch (wanted) {
            case PARTNER -> own(PartnerLookup.FILES, "regular");
            case ARENA -> own(ArenaLookup.FILES, "warehouse");
            default -> profile(wanted, name, mod);
        };
    }

    private NewFilePlan own(AiprofFileLookup<?> files, String template) {
        String source = Objects.requireNonNullElse(from, template).replaceFirst("^" + PartnerLookup.PREFIX, "");
        return NewProfilePlanner.copyOwnFormat(files, name, source, () -> around(mod), mod);
    }

    private List<NewFilePlan> skeleton() {
        ModSkeleton skeleton = ModSkeleton.named(name, mod);
        NewFilePlan.requireAbsent(skeleton.folder());
        return Stream.concat(
                        skeleton.files(base.project(List.of(mod)).base()).stream(),
                        Stream.of(profile(ProfileKind.ONCC, skeleton.className(), skeleton.globalLevel())))
                .toList();
    }

    /** Loads the mod around a folder, which need not exist yet. For a level folder, includes the sibling levels. */
    private Workspace around(Path folder) {
        Path whole = NewProfilePlanner.modAround(folder);
        return Files.isDirectory(whole)
                ? base.project(List.of(whole)).load()
                : base.project(List.of(folder)).loadGame();
    }

    private NewFilePlan profile(ProfileKind profileKind, String profileName, Path folder) {
        Workspace workspace = around(folder);
        Optional<CatalogEntry> source = Optional.ofNullable(from)
                .map(wanted -> ProfileCatalog.of(workspace, List.of(profileKind))
                        .named(wanted, profileKind.noun(), "the mod or its base game"));
        return new NewProfilePlanner(profileKind, profileName, workspace, folder).plan(source, patch);
    }
}
