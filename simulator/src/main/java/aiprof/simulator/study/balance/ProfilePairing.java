package aiprof.simulator.study.balance;

import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.authoring.diff.ResourceDiff;
import aiprof.model.profile.ProfileKind;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.simulator.setup.FieldRelevance;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The profiles of one kind in two versions of a mod, each with its old self.
 *
 * @param oldOf the old version of each new profile that has one
 */
record ProfilePairing(List<CatalogEntry> before, List<CatalogEntry> after, Map<CatalogEntry, CatalogEntry> oldOf) {
    /** Pairs files as the diff did, and the rest within a level: by name or number, then object id, then content. */
    static ProfilePairing of(ModDiff diff, ProfileKind kind) {
        ProfilePairing pairing = new ProfilePairing(
                ProfileCatalog.of(diff.before(), List.of(kind)).inForce(),
                ProfileCatalog.of(diff.after(), List.of(kind)).inForce(),
                new HashMap<>());
        if (!kind.isObject()) {
            Map<WorkspaceEntry, WorkspaceEntry> oldFiles = diff.resources().stream()
                    .filter(ResourceDiff::isEdit)
                    .collect(Collectors.toMap(
                            ResourceDiff::entry, edit -> edit.before().orElseThrow(), (first, again) -> first));
            pairing.pairBy(profile -> oldFiles.getOrDefault(profile.entry(), profile.entry()), (old, now) -> true);
        }
        pairing.pairBy(profile -> List.of(nameOf(profile), profile.instance().id()));
        pairing.pairBy(ProfilePairing::nameOf);
        if (kind.isObject()) {
            pairing.pairBy(profile -> profile.instance().id().isEmpty()
                    ? profile
                    : profile.instance().id());
            pairing.pairBy(profile ->
                    FieldRelevance.valuesThatMatter(kind, profile.instance().node()));
        }
        return pairing;
    }

    static boolean shareALevel(CatalogEntry one, CatalogEntry other) {
        int first = one.entry().level();
        int second = other.entry().level();
        return first == second || Math.min(first, second) == InputFile.NO_LEVEL;
    }

    /** The old profiles that no new one stands for. */
    List<CatalogEntry> removed() {
        Set<CatalogEntry> kept = new HashSet<>(oldOf.values());
        return before.stream().filter(profile -> !kept.contains(profile)).toList();
    }

    private void pairBy(Function<CatalogEntry, Object> key) {
        pairBy(key, ProfilePairing::shareALevel);
    }

    private void pairBy(Function<CatalogEntry, Object> key, BiPredicate<CatalogEntry, CatalogEntry> mayPair) {
        Map<Object, List<CatalogEntry>> waiting =
                removed().stream().collect(Collectors.groupingBy(key, Collectors.toCollection(ArrayList::new)));
        for (CatalogEntry profile : after) {
            if (!oldOf.containsKey(profile)) {
                List<CatalogEntry> candidates = waiting.getOrDefault(key.apply(profile), List.of());
                candidates.stream()
                        .filter(old -> mayPair.test(old, profile))
                        .findFirst()
                        .ifPresent(old -> {
                            candidates.remove(old);
                            oldOf.put(profile, old);
                        });
            }
        }
    }

    private static Object nameOf(CatalogEntry profile) {
        return profile.number().isPresent() ? profile.number() : profile.name();
    }
}
