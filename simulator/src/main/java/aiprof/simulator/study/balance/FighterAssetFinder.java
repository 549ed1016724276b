package aiprof.simulator.study.balance;

import aiprof.model.profile.ProfileKind;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.simulator.setup.CompiledFighter;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the animations, animation sets and particles that fighters read. */
final class FighterAssetFinder {
    private final FightSettings settings = FightSettings.usual(0);
    private final Map<Object, Set<String>> byParts = new HashMap<>();
    private final Map<Workspace, Set<String>> supplied = new HashMap<>();

    /** The names that compiling the fighter looks up, found or not. */
    Set<String> readBy(Fighter fighter) {
        return byParts.computeIfAbsent(
                Stream.of(ProfileKind.ONCC, ProfileKind.ONWC, ProfileKind.MELE)
                        .map(kind -> fighter.piece(kind).flatMap(FighterProfile::source))
                        .toList(),
                unused -> record(fighter));
    }

    /** The names that one version looks up and the other does not, and whose content its files do not supply. */
    List<String> missingOnlyFrom(Fighter fighter, Fighter other, Workspace workspace) {
        Set<String> known = supplied.computeIfAbsent(
                workspace,
                unused -> Stream.concat(workspace.modEntries().stream(), workspace.baseEntries().stream())
                        .filter(entry -> !entry.isOutline())
                        .map(WorkspaceEntry::name)
                        .collect(Collectors.toSet()));
        return readBy(fighter).stream()
                .filter(name -> !known.contains(name) && !readBy(other).contains(name))
                .filter(name -> ProfileKind.ofResource(name)
                        .filter(kind -> !kind.prefix().equals(name))
                        .isPresent())
                .sorted()
                .toList();
    }

    private Set<String> record(Fighter fighter) {
        Set<String> asked = ConcurrentHashMap.newKeySet();
        Map<ProfileKind, FighterProfile> watched = new EnumMap<>(ProfileKind.class);
        fighter.pieces()
                .forEach((kind, piece) -> watched.put(
                        kind,
                        new FighterProfile(
                                piece.profile(), piece.scope().recording(asked::add), piece.source(), piece.filled())));
        CompiledFighter.of(new Fighter(fighter.name(), fighter.subject(), watched, fighter.notes()), settings);
        return asked;
    }
}
