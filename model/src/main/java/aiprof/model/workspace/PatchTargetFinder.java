package aiprof.model.workspace;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.Platform;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the resources that a patch changes. */
record PatchTargetFinder(
        List<WorkspaceEntry> mod, List<WorkspaceEntry> base, boolean gameIsWhole, WorkspacePackages packages) {
    /**
     * The targets of a patch name, in which {@code -} and {@code *} are wildcards unless a resource has that exact
     * name.
     */
    List<WorkspaceEntry> of(String pattern, WorkspaceEntry patch, Platform platform) {
        List<WorkspaceEntry> candidates =
                all().filter(entry -> entry.name().equals(pattern)).toList();
        if (candidates.isEmpty()) {
            String[] parts = pattern.split("[-*]", -1);
            candidates = all().filter(entry -> matches(parts, entry.name())).toList();
        }
        Map<String, WorkspaceEntry> best = new TreeMap<>();
        candidates.stream()
                .filter(entry -> entry.installLocation().platform().meets(platform) && isInReach(entry, patch))
                .sorted(Comparator.comparing((WorkspaceEntry entry) -> entry.installedLevel() != patch.installedLevel())
                        .thenComparingInt(entry -> layer(entry, patch))
                        .thenComparing(entry -> entry.installLocation().pack().isEmpty())
                        .thenComparingInt(entry -> -ReferenceScope.sharedPath(patch, entry)))
                .forEach(entry -> best.putIfAbsent(entry.name(), entry));
        return List.copyOf(best.values());
    }

    /** Whether all that the patch could change was supplied. */
    boolean areKnownFor(WorkspaceEntry patch) {
        return gameIsWhole
                && !packages.lacksDependency(patch)
                && base.stream()
                        .anyMatch(entry -> entry.installLocation().pack().isEmpty()
                                && entry.installedLevel() == patch.installedLevel());
    }

    /** Help text for a patch that has no target. */
    String advice(String name) {
        return all().filter(entry -> entry.name().equals(name))
                .findFirst()
                .map(entry -> "Move it to level" + entry.installedLevel() + "_Final, where that resource is.")
                .or(() -> nearest(name).map(SpellingSuggester::didYouMean))
                .orElse("Name the patch after the resource that it changes, such as ONCCstriker_easy_1.oni-patch.");
    }

    Optional<String> nearest(String name) {
        return SpellingSuggester.nearest(name, all().map(WorkspaceEntry::name).toList());
    }

    /** The installer moves classes and animations into level 0, but a level's own lists stay where they are. */
    private static boolean isInReach(WorkspaceEntry entry, WorkspaceEntry patch) {
        return entry.level() == patch.level()
                || entry.level() == InputFile.NO_LEVEL
                || patch.level() == InputFile.NO_LEVEL
                || (patch.level() == 0 && !entry.name().startsWith(ProfileKind.LIST_PREFIX));
    }

    /** A package's patch prefers other packages, then the game, then a loose file, which may be its own source. */
    private static int layer(WorkspaceEntry entry, WorkspaceEntry patch) {
        if (entry.isBase()) {
            return 1;
        }
        return entry.installLocation().pack().isPresent()
                        || patch.installLocation().pack().isEmpty()
                ? 0
                : 2;
    }

    static boolean matches(String pattern, String name) {
        return matches(pattern.split("[-*]", -1), name);
    }

    private static boolean matches(String[] parts, String name) {
        if (parts.length == 1) {
            return name.equals(parts[0]);
        }
        int at = name.startsWith(parts[0]) ? parts[0].length() : -1;
        for (int i = 1; i < parts.length - 1 && at >= 0; i++) {
            int found = name.indexOf(parts[i], at);
            at = found < 0 ? -1 : found + parts[i].length();
        }
        return at >= 0 && name.substring(at).endsWith(parts[parts.length - 1]);
    }

    private Stream<WorkspaceEntry> all() {
        return Stream.concat(mod.stream(), base.stream());
    }
}
