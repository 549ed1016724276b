package aiprof.cli.command.author;

import aiprof.cli.command.BaseGameOption;
import aiprof.model.authoring.FieldAssignmentApplier;
import aiprof.model.authoring.ModEdit;
import aiprof.model.authoring.NewProfilePlanner;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.ProfileAddress;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.model.workspace.names.WorkspaceCache;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The profiles that the arguments of {@code set} name, all in the one workspace of their whole mod. */
final class SetCommandTargets {
    private static final String MOD_INFO = "Mod_Info.cfg";
    private static final int DEEPEST_IN_PACKAGE = 4;

    private final List<ProfileAddress> addresses;
    private final List<ProfileKind> kinds;
    private final List<ProfileKind> suitable;
    private final Path folder;
    private final Workspace workspace;
    private final WorkspaceCache lookup;

    SetCommandTargets(List<String> names, List<FieldAssignment> assignments, Optional<Path> in, BaseGameOption base) {
        addresses = names.stream().map(SetCommandTargets::parse).toList();
        List<ProfileKind> nameable = ProfileKind.where(kind -> !kind.isPart());
        suitable = nameable.stream()
                .filter(kind -> FieldAssignmentApplier.suit(assignments, kind))
                .toList();
        kinds = Stream.concat(suitable.stream(), nameable.stream()).distinct().toList();
        List<Path> files = addresses.stream()
                .map(ProfileAddress::file)
                .filter(file -> !file.isEmpty())
                .map(Path::of)
                .toList();
        List<Path> mod = new ArrayList<>();
        addresses.stream()
                .filter(address -> address.file().isEmpty())
                .forEach(address -> mod.add(NewProfilePlanner.modAround(
                        address.copy().isEmpty() ? in.orElse(Path.of(".")) : Path.of(address.copy()))));
        in.map(NewProfilePlanner::modAround).ifPresent(mod::add);
        folder = mod.isEmpty() ? NewProfilePlanner.modAround(folderOf(files.get(0))) : mod.get(0);
        files.forEach(file -> mod.addAll(modAround(file)));
        List<Path> paths =
                Stream.concat(files.stream(), mod.stream()).distinct().toList();
        workspace = files.isEmpty()
                ? base.workspaces(paths).main()
                : base.workspaces(paths).around(files.get(0));
        lookup = new WorkspaceCache(in.stream().toList(), unused -> workspace);
    }

    private static ProfileAddress parse(String name) {
        if (name.contains("*")) {
            return name.contains("#") ? ProfileAddress.parse(name) : ProfileAddress.named(name);
        }
        if (name.contains("/") && new File(name).isDirectory()) {
            throw new UsageException(EnglishWords.quote(name)
                    + " is a folder. Name one of its profiles, and give the folder with --in.");
        }
        return ProfileAddress.parse(name);
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), Path.of("."));
    }

    /** What may refer to a file's profiles: its package, or else the levels beside its own. */
    private static List<Path> modAround(Path file) {
        Path above = folderOf(file);
        for (int step = 0; step < DEEPEST_IN_PACKAGE; step++) {
            if (Files.isRegularFile(above.resolve(MOD_INFO))) {
                return List.of(above);
            }
            above = Path.of(".").resolve(above.resolve("..").normalize()).normalize();
            above = above.toString().isEmpty() ? Path.of(".") : above;
        }
        Path root = NewProfilePlanner.modAround(folderOf(file));
        String[] siblings = root.equals(folderOf(file))
                ? null
                : root.toFile().list((parent, name) -> name.matches("(?i)level\\d+_final|patches"));
        return siblings == null
                ? List.of()
                : Stream.of(siblings)
                        .sorted()
                        .map(name -> root.resolve(name).normalize())
                        .toList();
    }

    ModEdit newEdit() {
        if (!Files.isDirectory(folder)) {
            throw new UsageException(
                    EnglishWords.quote(folder.toString()) + " is not a folder, so nothing in it can be edited.");
        }
        return new ModEdit(workspace, folder);
    }

    /** The named profiles. {@code profile} picks one in a file that holds several. */
    Set<CatalogEntry> find(Optional<String> profile, List<String> except) {
        Set<CatalogEntry> found = new LinkedHashSet<>();
        for (ProfileAddress address : addresses) {
            boolean wholeFile = address.name().isEmpty();
            if (!wholeFile && profile.isPresent()) {
                throw new UsageException("--profile picks from a file, and " + EnglishWords.quote(address.name())
                        + " is a name already.");
            }
            List<CatalogEntry> own =
                    findAll(wholeFile ? new ProfileAddress(profile.orElse(""), address.file(), "") : address);
            if (wholeFile && profile.isEmpty() && own.size() > 1) {
                throw new UsageException(EnglishWords.quote(address.file()) + " holds " + own.size()
                        + " profiles. Choose one with --profile, or all with --profile '*':\n"
                        + ProfileCatalog.of(workspace, kinds)
                                .inFile(Path.of(address.file()))
                                .choices());
            }
            own.forEach(each -> found.addAll(
                    address.file().isEmpty()
                            ? FieldAssignmentApplier.withCopiesInOtherLevels(each, workspace)
                            : List.of(each)));
        }
        for (String name : except) {
            findAll(ProfileAddress.named(name))
                    .forEach(spared -> found.removeIf(
                            each -> each.kind() == spared.kind() && each.name().equals(spared.name())));
        }
        if (found.isEmpty()) {
            throw new UsageException("--except leaves nothing to change.");
        }
        return found;
    }

    private List<CatalogEntry> findAll(ProfileAddress address) {
        return lookup.findAll(address, address.isPattern() && !suitable.isEmpty() ? suitable : kinds);
    }
}
