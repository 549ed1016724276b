package aiprof.model.workspace;

import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.input.FileType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Layers the mod's files as the installer does: pairs sources with compiled files, picks whole files by package rank,
 * then applies patches.
 */
final class ModLayerResolver {
    private static final Pattern PACKAGE_FOLDER = Pattern.compile("(?is).*/\\d{5}[^/]*/(oni|patches)/.*");

    final LayeringProblems layeringProblems = new LayeringProblems();
    final WorkspacePackages packages;
    final DuplicateResourceResolver copies;
    /** Maps each file that a higher package overrides, or that repeats another, to the file that is installed. */
    final Map<WorkspaceEntry, WorkspaceEntry> replaced = new LinkedHashMap<>();

    final List<PatchedResource> patched;
    final List<WorkspaceEntry> mod;
    final boolean gameIsWhole;

    ModLayerResolver(List<WorkspaceEntry> sources, List<WorkspaceEntry> base) {
        packages = new WorkspacePackages(sources, base, layeringProblems);
        copies = new DuplicateResourceResolver(sources, layeringProblems);
        List<WorkspaceEntry> resources = sources.stream()
                .filter(entry -> entry.isResource() && !copies.sourceOf.containsKey(entry))
                .toList();
        replaced.putAll(copies.repeated);
        rank(resources);
        rank(base);
        gameIsWhole = isWhole(base);
        List<WorkspaceEntry> patches = sources.stream()
                .filter(entry -> entry.type() == FileType.PATCH && !entry.isPatched())
                .toList();
        patched = patches.isEmpty()
                ? List.of()
                : new WorkspacePatchApplier(
                                new PatchTargetFinder(inForce(resources), inForce(base), gameIsWhole, packages),
                                layeringProblems)
                        .apply(patches);
        mod = PatchedResource.laidOver(resources, patched);
        sources.forEach(this::checkPackageFolder);
        sources.stream()
                .filter(entry -> entry.type() == FileType.ZIP && entry.input().location() == null)
                .forEach(entry -> layeringProblems.notChecked(
                        SourceRange.startOf(entry.resource().file()),
                        "A zip inside a zip is not opened. Unpack the outer one to check it."));
    }

    /** The installer takes patches only from a package's {@code patches} folder, and compiled files only from {@code oni}. */
    private void checkPackageFolder(WorkspaceEntry entry) {
        boolean patch = entry.type() == FileType.PATCH;
        if ((patch || entry.type() == FileType.ONI)
                && entry.installLocation().pack().isPresent()
                && !entry.input().named()) {
            String right = patch ? "patches" : "oni";
            String wrong = patch ? "oni" : "patches";
            Matcher top = PACKAGE_FOLDER.matcher(entry.input().fullPath());
            if (top.matches() && top.group(1).equalsIgnoreCase(wrong)) {
                layeringProblems.add(ReadProblem.of(
                        ReadProblemKind.MISNAMED_FILE,
                        SourceRange.startOf(entry.resource().file()),
                        "The installer takes no " + (patch ? "patch" : ".oni file") + " from a package's " + wrong
                                + " folder, so this one has no effect.",
                        "Move it to the same place under " + right + "."));
            }
        }
    }

    /** Whether an entry stands for a whole level, archive or folder that could not be opened. */
    static boolean isDamagedGameFile(WorkspaceEntry entry) {
        boolean container =
                entry.type() == FileType.ZIP || entry.type() == FileType.OTHER || entry.type() == FileType.DAT;
        return container
                && entry.input()
                        .path()
                        .regionMatches(
                                entry.input().path().lastIndexOf('/') + 1,
                                entry.name(),
                                0,
                                entry.name().length())
                && !entry.resource().problems().isEmpty();
    }

    /** Whether the game data has its global level and no unreadable file, so a name not found is wrong. */
    private static boolean isWhole(List<WorkspaceEntry> base) {
        boolean global = false;
        boolean sound = true;
        for (WorkspaceEntry entry : base) {
            sound &= !isDamagedGameFile(entry);
            global |= entry.level() <= 0 && entry.isResource();
        }
        return global && sound;
    }

    private void rank(List<WorkspaceEntry> entries) {
        Map<String, List<WorkspaceEntry>> byName = new LinkedHashMap<>();
        for (WorkspaceEntry entry : entries) {
            if (entry.installLocation().pack().isPresent() && entry.isResource()) {
                byName.computeIfAbsent(entry.name(), name -> new ArrayList<>()).add(entry);
            }
        }
        Comparator<WorkspaceEntry> byPackage =
                Comparator.comparing(entry -> entry.installLocation().pack().orElseThrow());
        for (List<WorkspaceEntry> rivals : byName.values()) {
            for (WorkspaceEntry entry : rivals) {
                rivals.stream()
                        .filter(rival -> rival.installLocation().collidesWith(entry.installLocation()))
                        .max(byPackage)
                        .filter(winner -> byPackage.compare(winner, entry) > 0)
                        .ifPresent(winner -> replaced.put(entry, winner));
            }
        }
    }

    List<WorkspaceEntry> inForce(List<WorkspaceEntry> entries) {
        return entries.stream()
                .filter(entry -> entry.isResource() && !replaced.containsKey(entry))
                .toList();
    }
}
