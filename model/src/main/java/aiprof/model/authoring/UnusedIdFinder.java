package aiprof.model.authoring;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.FileType;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds ids unused by the mod and the base game, including by patches that could not be applied. */
final class UnusedIdFinder {
    /** Retail ids end well below these, and a widely used community package numbers its melee profiles from 120. */
    private static final int FIRST_ID = 100;

    private static final int FIRST_MELEE_ID = 200;
    private static final int FIRST_OBJECT_ID = 9000;

    private final Workspace workspace;

    UnusedIdFinder(Workspace workspace) {
        this.workspace = workspace;
    }

    /** A number for the kind's id field. */
    long number(ProfileKind kind) {
        Stream<Long> listed =
                objects(kind).flatMap(object -> object.number().stream().mapToObj(Long::valueOf));
        Stream<Long> patched = inPatches("<" + kind.idField() + ">").map(id -> id & CombatProfile.ID_BITS);
        return firstFree(kind == ProfileKind.MELE ? FIRST_MELEE_ID : FIRST_ID, Stream.concat(listed, patched));
    }

    /** The level editor tells all objects apart by this number, whatever their kind. */
    long objectId() {
        Stream<Long> listed = ProfileKind.where(ProfileKind::isObject).stream()
                .flatMap(this::objects)
                .map(object -> object.id().strip())
                .filter(id -> id.matches("\\d{1,10}"))
                .map(Long::valueOf);
        return firstFree(FIRST_OBJECT_ID, Stream.concat(listed, inPatches(" Id=[\"']")));
    }

    private Stream<ResourceInstance> objects(ProfileKind kind) {
        return Stream.concat(
                        workspace.modEntries().stream(),
                        workspace.baseEntries().stream()
                                .filter(entry -> entry.name().equals(kind.collectionName())))
                .flatMap(entry -> entry.resource().instances().stream())
                .filter(instance -> instance.kind() == kind);
    }

    private Stream<Long> inPatches(String before) {
        Pattern number = Pattern.compile(before + "\\s*(\\d{1,10})");
        return workspace.sources().stream()
                .filter(entry -> entry.input().type() == FileType.PATCH)
                .flatMap(patch -> number.matcher(patch.resource().file().text()).results())
                .map(found -> Long.valueOf(found.group(1)));
    }

    private static long firstFree(long from, Stream<Long> used) {
        Set<Long> taken = used.collect(Collectors.toSet());
        return Stream.iterate(from, id -> id + 1)
                .filter(id -> !taken.contains(id))
                .findFirst()
                .orElseThrow();
    }
}
