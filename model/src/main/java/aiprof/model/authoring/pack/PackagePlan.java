package aiprof.model.authoring.pack;

import aiprof.model.authoring.diff.PatchWriter;
import aiprof.model.format.binary.OniFile;
import aiprof.model.format.binary.OniWriter;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.Platform;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what each file of a mod becomes in its package. */
public final class PackagePlan {
    /** OniSplit cannot pack a longer name into a level. */
    private static final Pattern STORABLE_NAME = Pattern.compile("[ -~]{1,63}");

    private final Workspace workspace;
    private final boolean patches;
    /** Keyed by lower-case path, since the game runs on case-insensitive file systems. */
    private final Map<String, PackedFile> files = new TreeMap<>();

    private final Map<PackageDestination, WorkspaceEntry> taken = new HashMap<>();
    private final Map<String, List<WorkspaceEntry>> onisByName;
    private final List<String> uncompiled = new ArrayList<>();
    private final List<String> commands = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private final Map<String, String> leftOut = new TreeMap<>();
    private int unchanged;

    private PackagePlan(Workspace workspace, boolean patches) {
        this.workspace = workspace;
        this.patches = patches;
        this.onisByName = workspace.sources().stream()
                .filter(entry -> entry.input().type() == FileType.ONI)
                .collect(Collectors.groupingBy(WorkspaceEntry::name));
    }

    /**
     * Plans the package of a mod that has no errors.
     *
     * @param patches whether a change to one of the game's resources becomes a patch
     * @param stale the XML files that differ from the {@code .oni} beside them
     * @param excluded tests the absolute path of a file or folder that is no part of the mod
     * @throws UsageException where something cannot be packed
     */
    public static PackagePlan of(
            Workspace workspace,
            Path mod,
            String packageName,
            boolean patches,
            Set<SourceFile> stale,
            Predicate<Path> excluded) {
        PackagePlan plan = new PackagePlan(workspace, patches);
        plan.addSources(stale);
        Set<String> sources = plan.workspace.sources().stream()
                .map(entry -> entry.input().path())
                .collect(Collectors.toSet());
        NonResourceFilePacker.under(mod, excluded, sources, plan.leftOut).forEach(plan::add);
        sources.forEach(path -> plan.leftOut.putIfAbsent(path, NonResourceFilePacker.reasonFor(path)));
        plan.files.values().forEach(file -> plan.leftOut.remove(file.source()));
        plan.requireScripts();
        if (!plan.commands.isEmpty()) {
            throw new UsageException("OniSplit must compile " + EnglishWords.count(plan.commands.size(), "file")
                    + " first:\n  " + String.join("\n  ", plan.uncompiled) + "\nRun this, and pack again:\n  "
                    + String.join("\n  ", plan.commands));
        }
        plan.files.computeIfAbsent(
                key(NonResourceFilePacker.MOD_INFO), unused -> NonResourceFilePacker.modInfo(packageName));
        if (plan.files.size() == 1) {
            throw new UsageException("There is nothing to pack: "
                    + (plan.unchanged > 0
                            ? "every resource is just as the game has it."
                            : "no file here is one of Oni's.")
                    + plan.remarks.stream().map(remark -> "\n" + remark).collect(Collectors.joining()));
        }
        return plan;
    }

    public List<PackedFile> files() {
        return List.copyOf(files.values());
    }

    /** Notes for the user about what was left out of the package. */
    public List<String> remarks() {
        return List.copyOf(remarks);
    }

    /** Every file and folder of the mod that is not in the package, with the reason. */
    public Map<String, String> leftOut() {
        return Collections.unmodifiableMap(leftOut);
    }

    /** The number of resources left out because they are identical to the base game's. */
    public int unchanged() {
        return unchanged;
    }

    /** A package without the scripts that were checked with it would not be the mod that passed. */
    private void requireScripts() {
        List<WorkspaceEntry> scripts =
                workspace.sources().stream().filter(WorkspaceEntry::isScript).toList();
        Set<String> packed = scripts.stream()
                .filter(script -> !leftOut.containsKey(script.input().path()))
                .map(WorkspaceEntry::name)
                .collect(Collectors.toSet());
        for (WorkspaceEntry script : scripts) {
            if (!packed.contains(script.name())) {
                throw new UsageException(
                        EnglishWords.quote(script.input().path())
                                + " would be left out. Move it to bsl/common/FOLDER at the top of the mod, or exclude it in aiprof.toml.");
            }
        }
    }

    private void addSources(Set<SourceFile> stale) {
        for (WorkspaceEntry entry : workspace.sources()) {
            workspace.requireNoConflict(entry);
            workspace
                    .equalCopyOf(entry)
                    .ifPresent(original -> leftOut.put(
                            entry.input().path(),
                            "the same as " + original.input().path()));
        }
        Map<String, WorkspaceEntry> binaries = new LinkedHashMap<>();
        ofType(FileType.ONI).forEach(oni -> binaries.put(oni.input().folder() + oni.name(), oni));
        List<WorkspaceEntry> xmlFiles = ofType(FileType.XML, FileType.OTHER)
                .filter(xml -> isOnis(xml) && !isCompiledWithItsTag(xml, binaries.keySet()))
                .toList();
        Map<WorkspaceEntry, WorkspaceEntry> twins = new HashMap<>();
        xmlFiles.forEach(xml -> takeTwin(xml, binaries).ifPresent(twin -> twins.put(xml, twin)));
        addXmlFiles(xmlFiles.parallelStream()
                .map(xml -> PackSourceFile.of(
                        xml,
                        Optional.ofNullable(twins.get(xml)),
                        stale.contains(xml.resource().file())))
                .toList());
        binaries.values()
                .forEach(oni -> add(PackedFile.copyOf(oni.input(), claim(oni).oniPath(), "")));
        ofType(FileType.PATCH)
                .forEach(patch -> add(
                        PackedFile.copyOf(patch.input(), destinationOf(patch).patchPath(), "")));
        ofType(FileType.MOD_INFO)
                .forEach(info -> add(PackedFile.copyOf(info.input(), NonResourceFilePacker.MOD_INFO, "")));
        ofType(FileType.DAT).findFirst().ifPresent(level -> {
            throw new UsageException(EnglishWords.quote(level.input().path())
                    + " is a whole level, which a package cannot hold. Give it as --base, or move it away.");
        });
    }

    /** Takes the files that were compiled from some XML out of the binaries, and returns the nearest. */
    private Optional<WorkspaceEntry> takeTwin(WorkspaceEntry xml, Map<String, WorkspaceEntry> binaries) {
        List<WorkspaceEntry> twins = onisByName.getOrDefault(xml.name(), List.of()).stream()
                .filter(oni -> destinationOf(oni).equals(destinationOf(xml)))
                .toList();
        for (WorkspaceEntry twin : twins) {
            binaries.remove(twin.input().folder() + twin.name());
            leftOut.put(twin.input().path(), "its XML counts");
        }
        return Optional.ofNullable(workspace.compiled().get(xml))
                .or(() -> twins.stream()
                        .min(Comparator.comparing(twin ->
                                !twin.input().folder().equals(xml.input().folder()))));
    }

    /** Patches are written in parallel. The rest keeps the order of the files, so that errors and the list repeat. */
    private void addXmlFiles(List<PackSourceFile> sources) {
        Map<PackSourceFile, WorkspaceEntry> targets = new HashMap<>();
        for (PackSourceFile source : sources) {
            PackageDestination destination = claim(source.xml());
            if (patches) {
                patchTargetOf(source, destination).ifPresent(target -> targets.put(source, target));
            }
        }
        Map<PackSourceFile, BaseResourceChange> changes = targets.entrySet().parallelStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, target -> BaseResourceChange.of(target.getValue(), target.getKey())));
        sources.forEach(source -> addXml(source, changes.get(source)));
    }

    private Optional<WorkspaceEntry> patchTargetOf(PackSourceFile source, PackageDestination destination) {
        Optional<WorkspaceEntry> target = originalOf(source.xml(), destination)
                .filter(original -> ProfileKind.ofResource(destination.name())
                                .filter(ProfileKind::isPatchable)
                                .isPresent()
                        && source.missingFile(workspace.scopeOf(source.xml())).isEmpty());
        target.ifPresent(BaseResourceChange::requireContent);
        return target;
    }

    private void addXml(PackSourceFile source, @Nullable BaseResourceChange change) {
        PackageDestination destination = destinationOf(source.xml());
        String path = source.xml().input().path();
        String remark = "";
        if (change != null) {
            if (change.isPossible()) {
                unchanged += change.patch().isEmpty() ? 1 : 0;
                leftOut.put(path, "the game has the same");
                Optional.of(change.remark()).filter(text -> !text.isEmpty()).ifPresent(remarks::add);
                change.patch()
                        .ifPresent(text -> add(new PackedFile(
                                destination.patchPath(),
                                PackedFile.Making.PATCH,
                                path,
                                () -> text.getBytes(StandardCharsets.UTF_8),
                                "")));
                return;
            }
            remark = change.remark();
        }
        Optional<String> obstacle = source.obstacle(workspace.scopeOf(source.xml()));
        if (obstacle.isEmpty()) {
            add(new PackedFile(
                    destination.oniPath(),
                    PackedFile.Making.COMPILED,
                    path,
                    () -> OniWriter.compile(source.resource()),
                    remark));
        } else if (source.freshTwin().isPresent()) {
            leftOut.put(path, "its .oni is packed");
            add(PackedFile.copyOf(
                    source.freshTwin().get().input(),
                    destination.oniPath(),
                    (remark + " " + source.twinRemark()).strip()));
        } else {
            uncompiled.add(path + ": " + obstacle.get()
                    + (source.twin().isPresent() ? ", and the .oni beside it is out of date." : "."));
            commands.add(source.oniSplitCommand());
        }
    }

    /** The game's copy that a patch would change. A patch in level 0 reaches a class that the game keeps in its levels. */
    private Optional<WorkspaceEntry> originalOf(WorkspaceEntry xml, PackageDestination destination) {
        Optional<WorkspaceEntry> original = workspace.baseCopyOf(xml);
        if (original.isEmpty()
                || original.get().level() == destination.level()
                || original.get().level() == InputFile.NO_LEVEL) {
            return original;
        }
        if (destination.level() > 0 || xml.isList()) {
            return Optional.empty();
        }
        WorkspaceEntry first = original.get();
        for (WorkspaceEntry copy : workspace.baseEntries()) {
            if (copy.name().equals(first.name())
                    && !copy.equals(first)
                    && !copy.isOutline()
                    && !copy.hasContentOf(first)) {
                throw new UsageException("The game's copies of " + xml.name() + " in levels " + first.level() + " and "
                        + copy.level() + " differ, so no one patch fits both. Move "
                        + EnglishWords.quote(xml.input().path())
                        + " into a folder such as level" + first.level() + "_Final, or give --whole.");
            }
        }
        return original;
    }

    private PackageDestination claim(WorkspaceEntry entry) {
        PackageDestination destination = destinationOf(entry);
        if (!STORABLE_NAME.matcher(destination.name()).matches()) {
            throw new UsageException(EnglishWords.quote(entry.input().path())
                    + " has a name that a level cannot hold. Use at most 63 ASCII characters, with the tag.");
        }
        WorkspaceEntry rival = taken.putIfAbsent(destination, entry);
        if (rival != null) {
            throw clash(
                    rival.input().path(),
                    entry.input().path(),
                    destination.name() + " in level " + destination.level());
        }
        return destination;
    }

    private PackageDestination destinationOf(WorkspaceEntry entry) {
        int level = entry.level() == InputFile.NO_LEVEL ? usualLevel(entry) : entry.level();
        return new PackageDestination(entry.installLocation().platform(), level, entry.name());
    }

    /** The default level for an entry. Level 0 is loaded with every level, but no character spawns in it. */
    private int usualLevel(WorkspaceEntry entry) {
        List<Integer> levels = workspace.baseEntries().stream()
                .filter(copy -> copy.name().equals(entry.name()) && copy.level() != InputFile.NO_LEVEL)
                .map(WorkspaceEntry::level)
                .distinct()
                .toList();
        if (levels.size() == 1) {
            return levels.get(0);
        }
        Optional<ProfileKind> kind = ProfileKind.ofResource(entry.name()).filter(ProfileKind::isPerLevel);
        if (kind.isPresent()) {
            throw new UsageException(EnglishWords.quote(entry.input().path()) + " places "
                    + EnglishWords.plural(kind.get().noun())
                    + ", but in no level. Move it into a folder such as level1_Final.");
        }
        return 0;
    }

    private void add(PackedFile file) {
        PackedFile rival = files.putIfAbsent(key(file.path()), file);
        if (rival != null) {
            throw clash(rival.source(), file.source(), file.path());
        }
    }

    private Stream<WorkspaceEntry> ofType(FileType... types) {
        return workspace.sources().stream()
                .filter(entry -> List.of(types).contains(entry.input().type())
                        && workspace.equalCopyOf(entry).isEmpty());
    }

    private static boolean isOnis(WorkspaceEntry xml) {
        return xml.resource().status() != Resource.Status.FOREIGN
                && xml.resource().instances().stream()
                        .noneMatch(instance -> instance.kind().isOwn());
    }

    /** Whether it was compiled under a tagged name. OniSplit adds the tag; aiprof can't for unknown kinds. */
    private static boolean isCompiledWithItsTag(WorkspaceEntry xml, Set<String> binaries) {
        Pattern tagged =
                Pattern.compile(Pattern.quote(xml.input().folder()) + "(?:BINA)?\\w{4}" + Pattern.quote(xml.name()));
        return xml.resource().status() == Resource.Status.OTHER_KIND
                && !Resource.hasTag(xml.name())
                && binaries.stream().anyMatch(tagged.asMatchPredicate());
    }

    private static String key(String path) {
        return path.toLowerCase(Locale.ROOT);
    }

    private static UsageException clash(String first, String second, String both) {
        return new UsageException("'" + first + "' and '" + second + "' would both become " + both
                + ". Keep one, or exclude the other in aiprof.toml.");
    }

    /** Where a resource goes in a package. */
    record PackageDestination(Platform platform, int level, String name) {
        String oniPath() {
            return path("oni", OniFile.EXTENSION);
        }

        String patchPath() {
            return path("patches", PatchWriter.EXTENSION);
        }

        private String path(String top, String extension) {
            String system =
                    switch (platform) {
                        case COMMON -> "common";
                        case WINDOWS -> "win_only";
                        case MAC -> "mac_only";
                    };
            return top + "/" + system + "/level" + level + "_Final/" + OniFile.baseNameOf(name) + extension;
        }
    }
}
