package aiprof.model.workspace;

import aiprof.model.format.modinfo.ModInfo;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.ModPackage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The numbered packages of a workspace, and the relations that they declare to each other. */
public final class WorkspacePackages {
    private final Set<ModPackage> inMod = new TreeSet<>();
    private final Map<Integer, ModPackage> present = new HashMap<>();
    private final Map<Optional<ModPackage>, Set<Integer>> dependencies = new HashMap<>();

    WorkspacePackages(List<WorkspaceEntry> mod, List<WorkspaceEntry> base, LayeringProblems problems) {
        mod.forEach(entry -> entry.installLocation().pack().ifPresent(inMod::add));
        base.forEach(entry -> entry.installLocation().pack().ifPresent(pack -> present.put(pack.number(), pack)));
        inMod.forEach(pack -> present.put(pack.number(), pack));
        for (WorkspaceEntry entry : Stream.concat(mod.stream(), base.stream())
                .filter(entry -> entry.type() == FileType.MOD_INFO)
                .toList()) {
            ModInfo info = ModInfo.read(entry.resource().file());
            dependencies
                    .computeIfAbsent(entry.installLocation().pack(), pack -> new HashSet<>())
                    .addAll(info.dependsOn().keySet());
            if (!entry.isBase()) {
                check(info, entry.installLocation().pack(), problems);
            }
        }
    }

    public boolean areSeveral() {
        return present.size() > 1;
    }

    /** Whether one package is sure to be installed with another, directly or through others. */
    public boolean dependsOn(ModPackage pack, ModPackage other) {
        return pack.number() == other.number() || needs(Optional.of(pack)).contains(other.number());
    }

    /** Whether this file's package depends on one that was not supplied, which may hold unresolved names. */
    boolean lacksDependency(WorkspaceEntry entry) {
        return !dependencies.isEmpty()
                && !present.keySet().containsAll(needs(entry.installLocation().pack()));
    }

    private Set<Integer> needs(Optional<ModPackage> pack) {
        Set<Integer> needed = new HashSet<>();
        Deque<Integer> pending = new ArrayDeque<>(dependencies.getOrDefault(pack, Set.of()));
        while (!pending.isEmpty()) {
            int number = pending.remove();
            if (needed.add(number) && present.containsKey(number)) {
                pending.addAll(dependencies.getOrDefault(Optional.ofNullable(present.get(number)), Set.of()));
            }
        }
        return needed;
    }

    private void check(ModInfo info, Optional<ModPackage> own, LayeringProblems problems) {
        info.problems().forEach(problems::add);
        List<Integer> missing = info.dependsOn().keySet().stream()
                .filter(number -> !present.containsKey(number))
                .toList();
        if (!missing.isEmpty()) {
            SourceRange line = Objects.requireNonNull(info.dependsOn().get(missing.get(0)));
            String needs = "This package depends on "
                    + EnglishWords.list(missing.stream().map(ModInfo::label).toList(), "and");
            problems.notChecked(
                    line, needs + ", which you did not supply. Give --base to check what comes from there.");
            if (inMod.size() > 1) {
                problems.add(ReadProblem.of(
                        ReadProblemKind.MISSING_PACKAGE,
                        line,
                        needs + ", which " + (missing.size() == 1 ? "is" : "are") + " not among these packages.",
                        "Install it too, or correct the number."));
            }
        }
        List<Integer> rivals = info.incompatibleWith().keySet().stream()
                .filter(present::containsKey)
                .toList();
        if (!rivals.isEmpty()) {
            List<String> names = rivals.stream()
                    .map(present::get)
                    .map(rival -> own.equals(Optional.ofNullable(rival)) ? "itself" : String.valueOf(rival))
                    .toList();
            problems.add(ReadProblem.of(
                    ReadProblemKind.INCOMPATIBLE_PACKAGE,
                    Objects.requireNonNull(info.incompatibleWith().get(rivals.get(0))),
                    "This package says that it cannot be installed with " + EnglishWords.list(names, "or")
                            + ", which is here too.",
                    "Leave one of them out."));
        }
    }
}
