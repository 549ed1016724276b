package aiprof.validators.rules.packages;

import aiprof.model.authoring.diff.FieldChange;
import aiprof.model.authoring.diff.FieldTreeDiffer;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The game's own profiles that use something that the mod changes, directly or not. */
final class AffectedGameProfiles {
    /** The kinds whose content the rules for each kind read. */
    private static final Map<ProfileKind, Set<ProfileKind>> READS = Map.of(
            ProfileKind.CHAR, Set.of(ProfileKind.ONCC, ProfileKind.MELE, ProfileKind.CMBT, ProfileKind.ONWC),
            ProfileKind.MELE, Set.of(ProfileKind.ONCC),
            ProfileKind.ONCC, Set.of(ProfileKind.TRAC),
            ProfileKind.TRAC, Set.of(ProfileKind.TRAC, ProfileKind.TRAM),
            ProfileKind.ONWC, Set.of(ProfileKind.PAR3),
            ProfileKind.PAR3, Set.of(ProfileKind.PAR3));

    /** The affected profiles by their file. */
    final Map<WorkspaceEntry, List<ResourceInstance>> profiles = new LinkedHashMap<>();

    private final Workspace workspace;
    private final Map<ResourceInstance, Cause> changed = new HashMap<>();
    private final Map<ResourceInstance, Set<Cause>> causes = new HashMap<>();
    private final Set<ProfileKind> mayBeAffected = EnumSet.noneOf(ProfileKind.class);

    /** A file of the mod, and what it changes in one of the game's profiles. */
    record Cause(WorkspaceEntry entry, List<FieldChange> changes) {}

    AffectedGameProfiles(Workspace workspace) {
        this.workspace = workspace;
        List<WorkspaceEntry> users = workspace.baseEntries().stream()
                .filter(entry -> !entry.isOutline()
                        && ProfileKind.ofResource(entry.name())
                                .filter(kind -> READS.containsKey(kind) && kind != ProfileKind.PAR3)
                                .isPresent()
                        && workspace.scopeOf(entry).entry(entry.name()).equals(Optional.of(entry)))
                .toList();
        if (!users.isEmpty()) {
            workspace.modEntries().stream().filter(workspace::isInForce).forEach(this::noteChanges);
        }
        changed.keySet().forEach(instance -> noteReadersOf(instance.kind()));
        for (WorkspaceEntry entry : users) {
            if (mayBeAffected.contains(ProfileKind.ofResource(entry.name()).orElseThrow())) {
                workspace.open(entry).instances().stream()
                        .filter(instance -> !causesOf(instance).isEmpty())
                        .forEach(instance -> profiles.computeIfAbsent(entry, unused -> new ArrayList<>())
                                .add(instance));
            }
        }
    }

    /** The changes that a profile depends on. */
    Set<Cause> causesOf(ResourceInstance instance) {
        Set<Cause> known = causes.get(instance);
        if (known != null) {
            return known;
        }
        Set<Cause> found = new LinkedHashSet<>();
        causes.put(instance, found);
        Optional.ofNullable(changed.get(instance)).ifPresent(found::add);
        ReferenceScope scope = workspace.scopeOf(instance::node);
        for (Reference reference : instance.references()) {
            Reference.Target target = reference.target();
            target.kind()
                    .filter(READS.getOrDefault(instance.kind(), Set.of())::contains)
                    .filter(kind -> mayBeAffected.contains(kind)
                            || scope.entry(target.holder())
                                    .filter(entry -> !entry.isBase())
                                    .isPresent())
                    .flatMap(kind -> scope.find(target).found())
                    .ifPresent(used -> found.addAll(List.copyOf(causesOf(used))));
        }
        return found;
    }

    private void noteChanges(WorkspaceEntry entry) {
        Resource resource = entry.resource();
        Optional<Resource> original = resource.status() == Resource.Status.READ
                        && !resource.instances().isEmpty()
                ? workspace.baseCopyOf(entry).filter(copy -> !copy.isOutline()).map(WorkspaceEntry::resource)
                : Optional.empty();
        List<FieldChange> changes = original.filter(copy -> copy.status() == Resource.Status.READ)
                .map(copy -> FieldTreeDiffer.of(copy, resource))
                .orElse(List.of());
        Map<String, List<FieldChange>> byProfile =
                changes.stream().collect(Collectors.groupingBy(FieldChange::profile));
        for (ResourceInstance instance : resource.instances()) {
            List<FieldChange> own =
                    entry.isList() ? byProfile.getOrDefault(instance.node().profileLabel(), List.of()) : changes;
            if (!own.isEmpty()) {
                changed.put(instance, new Cause(entry, own));
            }
        }
    }

    private void noteReadersOf(ProfileKind kind) {
        READS.forEach((reader, read) -> {
            if (read.contains(kind) && mayBeAffected.add(reader)) {
                noteReadersOf(reader);
            }
        });
    }
}
