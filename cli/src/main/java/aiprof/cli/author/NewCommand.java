package aiprof.cli.author;

import aiprof.cli.common.BaseOption;
import aiprof.cli.common.Columns;
import aiprof.cli.common.Command;
import aiprof.cli.common.Exit;
import aiprof.cli.common.PlainText;
import aiprof.cli.common.Terminal;
import aiprof.model.arena.Arenas;
import aiprof.model.authoring.NewFile;
import aiprof.model.authoring.NewOwnFile;
import aiprof.model.authoring.NewProfile;
import aiprof.model.catalog.Catalog;
import aiprof.model.catalog.Listed;
import aiprof.model.partner.Partners;
import aiprof.model.profile.Kind;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.workspace.OwnFiles;
import aiprof.model.workspace.Workspace;
import aiprof.validators.config.Project;
import java.nio.file.Files;
import java.nio.file.Path;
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
public final class NewCommand extends Command {
    /** The kinds of thing that {@code new} creates, by the names that modders use. */
    enum NewKind {
        CHARACTER,
        COMBAT,
        MELEE,
        WEAPON,
        SPAWN,
        PARTNER,
        ARENA,
        MOD
    }

    @Parameters(
            index = "0",
            paramLabel = "KIND",
            description = "character, combat, melee, weapon, spawn, partner, arena or mod.")
    NewKind kind;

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
    BaseOption base;

    public NewCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        if (Files.exists(mod) && !Files.isDirectory(mod)) {
            throw new UsageException(
                    "--in must name the mod's folder, and " + Words.quote(mod.toString()) + " is a file.");
        }
        List<NewFile> files =
                switch (kind) {
                    case CHARACTER -> List.of(profile(Kind.ONCC, name, mod));
                    case COMBAT -> List.of(profile(Kind.CMBT, name, mod));
                    case MELEE -> List.of(profile(Kind.MELE, name, mod));
                    case WEAPON -> List.of(profile(Kind.ONWC, name, mod));
                    case SPAWN -> List.of(profile(Kind.CHAR, name, mod));
                    case PARTNER -> List.of(own(Partners.FILES, "regular"));
                    case ARENA -> List.of(own(Arenas.FILES, "warehouse"));
                    case MOD -> skeleton();
                };
        files.stream().filter(file -> file.replaces() == null).forEach(file -> NewFile.requireAbsent(file.location()));
        for (NewFile file : files) {
            file.write();
            terminal.out()
                    .println(PlainText.of((file.replaces() == null ? "Wrote " : "Added " + Words.quote(name) + " to ")
                            + file.location().normalize()));
            file.notes()
                    .forEach(note -> Columns.wrap("  " + PlainText.of(note), 0, 2)
                            .forEach(line -> terminal.out().println("  " + line.strip())));
        }
        return Exit.DONE;
    }

    private NewFile own(OwnFiles<?> files, String template) {
        String source = Objects.requireNonNullElse(from, template).replaceFirst("^" + Partners.PREFIX, "");
        return NewOwnFile.plan(files, name, source, () -> around(mod), mod);
    }

    private List<NewFile> skeleton() {
        ModSkeleton skeleton = ModSkeleton.named(name, mod);
        NewFile.requireAbsent(skeleton.folder());
        return Stream.concat(
                        skeleton.files(base.paths(Project.NONE)).stream(),
                        Stream.of(profile(Kind.ONCC, skeleton.className(), skeleton.globalLevel())))
                .toList();
    }

    /** Loads the mod around a folder, which need not exist yet. For a level folder, includes the sibling levels. */
    private Workspace around(Path folder) {
        Path whole = NewProfile.modAround(folder);
        return Files.isDirectory(whole)
                ? base.load(List.of(whole))
                : Workspace.load(List.of(), base.paths(Project.of(List.of(folder))));
    }

    private NewFile profile(Kind profileKind, String profileName, Path folder) {
        Workspace workspace = around(folder);
        Optional<Listed> source = Optional.ofNullable(from)
                .map(wanted -> Catalog.of(workspace, List.of(profileKind))
                        .named(wanted, profileKind.noun(), "the mod or its base game"));
        return new NewProfile(profileKind, profileName, workspace, folder).plan(source, patch);
    }
}
