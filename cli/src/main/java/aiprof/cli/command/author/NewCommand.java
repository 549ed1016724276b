package aiprof.cli.command.author;

import aiprof.cli.command.BaseGameOption;
import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.TerminalTextWrapper;
import aiprof.cli.report.findings.FindingTextPrinter;
import aiprof.model.authoring.ModEdit;
import aiprof.model.authoring.NewFilePlan;
import aiprof.model.authoring.NewProfilePlanner;
import aiprof.model.authoring.NewTechniqueBuilder;
import aiprof.model.mechanics.arena.ArenaLookup;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.FileWrite;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.AiprofFileLookup;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.model.workspace.names.ProfileAddress;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.model.workspace.names.WorkspaceCache;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import aiprof.validators.fix.CopiedWarningSuppressor;
import aiprof.validators.fix.IntroducedErrorFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Creates a profile or a mod. */
@CommandLine.Command(
        name = "new",
        description = "Start a profile, a technique or a mod, from a template or from any profile. Never overwrites.",
        footer = {
            "",
            "Examples:",
            "  aiprof new character elite_guard --from striker_easy_1 --base path/to/Oni",
            "  aiprof new technique Rush --profile Warden --moves 'CloseForward P PP'"
        })
public final class NewCommand extends Subcommand {
    private static final String MOD = "mod";
    private static final String TECHNIQUE = "technique";

    /** The rules whose findings mean that a technique is never performed as it is written. */
    private static final Set<String> UNPERFORMABLE = Set.of(
            "missing-animation",
            "broken-chain",
            "unlinked-follow-up",
            "impossible-move",
            "pointless-position",
            "wrong-list");

    /** The options that only some kinds take. */
    private static final Map<String, List<String>> KINDS_BY_OPTION = Map.of(
            "--empty",
            List.of(MOD),
            "--profile",
            List.of(TECHNIQUE),
            "--moves",
            List.of(TECHNIQUE),
            "--weight",
            List.of(TECHNIQUE),
            "--class",
            List.of("spawn", "melee"),
            "--weapon",
            List.of("spawn"),
            "--melee",
            List.of("spawn"),
            "--combat",
            List.of("spawn"));

    /** The words for what can be started, which the help and the shell's completion list. */
    static final class KindWords implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.concat(
                            Stream.of(ProfileKind.values()).map(ProfileKind::commandWord), Stream.of(TECHNIQUE, MOD))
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

    @Option(names = "--empty", description = "For a mod: start with no class, as for an overhaul.")
    boolean empty;

    @Option(names = "--profile", paramLabel = "NAME", description = "For a technique: the melee profile to add it to.")
    @Nullable
    String profile;

    @Option(
            names = "--moves",
            paramLabel = "MOVES",
            description = "For a technique: its moves, as in 'CloseForward P PP'.")
    @Nullable
    String moves;

    @Option(
            names = "--weight",
            paramLabel = "N",
            description = "For a technique: its weight. Default: the median of its list.")
    @Nullable
    String weight;

    @Option(names = "--class", paramLabel = "NAME", description = "For a spawn or a melee profile: its class.")
    @Nullable
    String characterClass;

    @Option(names = "--weapon", paramLabel = "NAME", description = "For a spawn: its weapon, or none.")
    @Nullable
    String weapon;

    @Option(names = "--melee", paramLabel = "NAME", description = "For a spawn: its melee profile.")
    @Nullable
    String melee;

    @Option(names = "--combat", paramLabel = "NAME", description = "For a spawn: its combat profile.")
    @Nullable
    String combat;

    @CommandLine.Spec
    @Nullable
    CommandSpec spec;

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
        KINDS_BY_OPTION.forEach((option, kinds) -> {
            if (Objects.requireNonNull(spec).commandLine().getParseResult().hasMatchedOption(option)
                    && !kinds.contains(kind.toLowerCase(Locale.ROOT))) {
                throw new UsageException(option + " is only for a new " + EnglishWords.list(kinds, "or") + ".");
            }
        });
        if (kind.equalsIgnoreCase(TECHNIQUE)) {
            return technique();
        }
        return kind.equalsIgnoreCase(MOD) ? skeleton() : profile();
    }

    private int write(List<NewFilePlan> files) {
        files.stream()
                .filter(file -> file.replaces() == null)
                .forEach(file -> NewFilePlan.requireAbsent(file.location()));
        List<FileWrite> texts = files.stream().map(NewFilePlan::file).toList();
        base.around(List.of(mod)).requireInMod(texts);
        AtomicFile.write(texts);
        for (NewFilePlan file : files) {
            terminal.out()
                    .println(ControlCharacterEscaper.of(
                            (file.replaces() == null ? "Wrote " : "Added " + EnglishWords.quote(name) + " to ")
                                    + file.location().normalize()));
            file.notes()
                    .forEach(note -> TerminalTextWrapper.wrap("  " + ControlCharacterEscaper.of(note), 0, 2)
                            .forEach(line -> terminal.out().println("  " + line.strip())));
        }
        return ExitCode.DONE;
    }

    private int refuse(List<Finding> findings, String reason) {
        FindingTextPrinter.print(terminal.out(), findings, terminal.ansiColours());
        terminal.out().println("Nothing was written: " + reason + ".");
        return ExitCode.GATE_FAILED;
    }

    private int technique() {
        if (profile == null || moves == null || from != null || patch) {
            throw new UsageException(
                    "A technique takes --profile and --moves, and no --from or --patch. Write it like: new technique Rush --profile Warden --moves 'CloseForward P PP'.");
        }
        NewTechniqueBuilder technique = new NewTechniqueBuilder(name, moves);
        Workspace workspace = around(mod);
        CatalogEntry owner = new WorkspaceCache(List.of(mod), paths -> workspace)
                .find(ProfileAddress.parse(profile), List.of(ProfileKind.MELE), ProfileKind.MELE.noun());
        ModEdit edit = new ModEdit(workspace, NewProfilePlanner.modAround(mod));
        String chosen = technique.addTo(owner, Optional.ofNullable(weight), edit);
        List<FileWrite> files = edit.files();
        List<Finding> findings = new IntroducedErrorFinder(edit.before()).findingsAfter(files);
        List<Finding> faults = findings.stream()
                .filter(finding -> finding.severity() == Severity.ERROR || UNPERFORMABLE.contains(finding.rule()))
                .toList();
        if (!faults.isEmpty()) {
            return refuse(faults, "the technique would not work as it is written");
        }
        List<String> notes =
                new ArrayList<>(List.of("It is in the " + technique.branch().tag() + " of "
                        + EnglishWords.quote(owner.name()) + ", with Weight " + chosen + "."));
        if (!NewTechniqueBuilder.isCheckable(owner, workspace)) {
            notes.add(
                    "The animations of the profile's class were not all supplied, so whether it can perform the moves was not checked. Give --base.");
        }
        findings.stream()
                .filter(finding -> finding.severity() == Severity.WARNING)
                .forEach(finding -> notes.add("warning[" + finding.rule() + "]: " + finding.message()));
        return write(files.stream()
                .map(file -> new NewFilePlan(file.location(), file.text(), file.replaces(), notes))
                .toList());
    }

    private int profile() {
        ProfileKind wanted =
                ProfileKind.where(
                                known -> !kind.isEmpty() && known.commandWord().equalsIgnoreCase(kind))
                        .stream()
                        .findFirst()
                        .orElseThrow(() -> new UsageException(EnglishWords.quote(kind) + " is no KIND. Choose one of "
                                + String.join(", ", new KindWords()) + "."));
        return switch (wanted) {
            case PARTNER -> write(List.of(own(PartnerLookup.FILES, "regular")));
            case ARENA -> write(List.of(own(ArenaLookup.FILES, "warehouse")));
            default -> profile(wanted, name, mod, List.of());
        };
    }

    private NewFilePlan own(AiprofFileLookup<?> files, String template) {
        String source = Objects.requireNonNullElse(from, template).replaceFirst("^" + PartnerLookup.PREFIX, "");
        return NewProfilePlanner.copyOwnFormat(files, name, source, () -> around(mod), mod);
    }

    private int skeleton() {
        ModSkeleton skeleton = ModSkeleton.named(name, mod);
        NewFilePlan.requireAbsent(skeleton.folder());
        if (empty && from != null) {
            throw new UsageException("--empty starts no class, so it takes no --from.");
        }
        List<NewFilePlan> files = skeleton.files(base.around(List.of(mod)).base());
        return empty ? write(files) : profile(ProfileKind.ONCC, skeleton.className(), skeleton.globalLevel(), files);
    }

    /** Loads the mod around a folder, which need not exist yet. For a level folder, includes the sibling levels. */
    private Workspace around(Path folder) {
        Path whole = NewProfilePlanner.modAround(folder);
        return Files.isDirectory(whole)
                ? base.project(List.of(whole)).load()
                : base.around(List.of(folder)).loadGame();
    }

    private int profile(ProfileKind profileKind, String profileName, Path folder, List<NewFilePlan> otherFiles) {
        Workspace workspace = around(folder);
        Optional<CatalogEntry> source = Optional.ofNullable(from)
                .map(ProfileAddress::parse)
                .map(address -> address.equals(ProfileAddress.named(address.name()))
                        ? ProfileCatalog.of(workspace, List.of(profileKind))
                                .named(address.name(), profileKind.noun(), "the mod or its base game")
                        : base.workspaces(Files.isDirectory(mod) ? List.of(mod) : List.of())
                                .find(address, List.of(profileKind), profileKind.noun()));
        List<FieldAssignment> parts = parts(profileKind);
        List<NewFilePlan> files = new ArrayList<>(
                new NewProfilePlanner(profileKind, profileName, workspace, folder).plan(source, parts, patch));
        if (source.isPresent() || !parts.isEmpty()) {
            List<Finding> findings = new IntroducedErrorFinder(workspace)
                    .findingsAfter(files.stream().map(NewFilePlan::file).toList()).stream()
                            .filter(finding -> !profileKind.isObject()
                                    || finding.profile().equals(profileKind + " " + profileName.strip()))
                            .toList();
            List<Finding> errors = IntroducedErrorFinder.errors(findings);
            if (!parts.isEmpty() && !errors.isEmpty()) {
                return refuse(errors, "that would bring " + EnglishWords.count(errors.size(), "new error"));
            }
            source.ifPresent(original ->
                    files.set(0, CopiedWarningSuppressor.silenced(files.get(0), findings, original, workspace)));
        }
        files.addAll(0, otherFiles);
        return write(files);
    }

    private List<FieldAssignment> parts(ProfileKind profileKind) {
        return Stream.of(
                        part(profileKind == ProfileKind.MELE ? "CharacterClass" : "Class", characterClass),
                        part("Weapon", "none".equalsIgnoreCase(weapon) ? "" : weapon),
                        part("MeleeId", melee),
                        part("CombatId", combat))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<FieldAssignment> part(String field, @Nullable String value) {
        return Optional.ofNullable(value).map(text -> FieldAssignment.parse(field + "=" + text));
    }
}
