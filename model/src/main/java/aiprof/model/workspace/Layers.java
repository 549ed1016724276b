package aiprof.model.workspace;

import aiprof.model.input.FileType;
import aiprof.model.source.Origin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Layers the mod's files as the installer does: pairs sources with compiled files, picks whole files by package rank,
 * then applies patches.
 */
final class Layers {
    final Remarks remarks = new Remarks();
    final Packages packages;
    /** Maps each XML file to the {@code .oni} of the same name beside it. */
    final Map<Entry, Entry> compiled = new LinkedHashMap<>();
    /** Maps each file that a higher package overrides to the file that is installed. */
    final Map<Entry, Entry> replaced = new LinkedHashMap<>();

    final List<Patched> patched;
    final List<Entry> mod;
    final boolean gameIsWhole;

    Layers(List<Entry> sources, List<Entry> base) {
        packages = new Packages(sources, base, remarks);
        List<Entry> resources =
                withoutCompiled(sources.stream().filter(Entry::isResource).toList());
        rank(resources);
        rank(base);
        gameIsWhole = isWhole(base);
        List<Entry> patches = sources.stream()
                .filter(entry -> entry.type() == FileType.PATCH && !entry.isPatched())
                .toList();
        patched = patches.isEmpty()
                ? List.of()
                : new Patching(new Targets(inForce(resources), inForce(base), gameIsWhole, packages), remarks)
                        .apply(patches);
        mod = Patched.laidOver(resources, patched);
        sources.stream()
                .filter(entry -> entry.type() == FileType.ZIP && entry.input().location() == null)
                .forEach(entry -> remarks.notChecked(
                        Origin.startOf(entry.resource().file()),
                        "A zip inside a zip is not opened. Unpack the outer one to check it."));
    }

    /** Whether an entry stands for a whole level, archive or folder that could not be opened. */
    static boolean isDamagedGameFile(Entry entry) {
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
    private static boolean isWhole(List<Entry> base) {
        boolean global = false;
        boolean sound = true;
        for (Entry entry : base) {
            sound &= !isDamagedGameFile(entry);
            global |= entry.level() <= 0 && entry.isResource();
        }
        return global && sound;
    }

    private List<Entry> withoutCompiled(List<Entry> resources) {
        Map<String, Entry> binaries = new HashMap<>();
        resources.stream()
                .filter(entry -> entry.type() == FileType.ONI)
                .forEach(entry -> binaries.put(entry.input().folder() + entry.name(), entry));
        if (binaries.isEmpty()) {
            return resources;
        }
        for (Entry entry : resources) {
            Entry binary = entry.type() == FileType.XML && !entry.resource().isPassedOver()
                    ? binaries.get(entry.input().folder() + entry.name())
                    : null;
            if (binary != null) {
                compiled.put(entry, binary);
            }
        }
        Set<Entry> twins = new HashSet<>(compiled.values());
        return resources.stream().filter(entry -> !twins.contains(entry)).toList();
    }

    private void rank(List<Entry> entries) {
        Map<String, List<Entry>> byName = new LinkedHashMap<>();
        for (Entry entry : entries) {
            if (entry.placement().pack().isPresent() && entry.isResource()) {
                byName.computeIfAbsent(entry.name(), name -> new ArrayList<>()).add(entry);
            }
        }
        Comparator<Entry> byPackage =
                Comparator.comparing(entry -> entry.placement().pack().orElseThrow());
        for (List<Entry> rivals : byName.values()) {
            for (Entry entry : rivals) {
                rivals.stream()
                        .filter(rival -> rival.placement().collidesWith(entry.placement()))
                        .max(byPackage)
                        .filter(winner -> byPackage.compare(winner, entry) > 0)
                        .ifPresent(winner -> replaced.put(entry, winner));
            }
        }
    }

    List<Entry> inForce(List<Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.isResource() && !replaced.containsKey(entry))
                .toList();
    }
}
