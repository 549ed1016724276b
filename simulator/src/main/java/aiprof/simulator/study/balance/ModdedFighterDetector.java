package aiprof.simulator.study.balance;

import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.Team;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.simulator.setup.FieldRelevance;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells which fighters a mod adds to its base game, or changes in a way that a fight can show. */
public final class ModdedFighterDetector {
    private final ModDiff diff;
    private final Set<String> changedAssets;
    private final FighterAssetFinder assets = new FighterAssetFinder();
    private final Map<ProfileKind, ProfilePairing> pairings = new HashMap<>();

    public ModdedFighterDetector(Workspace mod) {
        diff = ModDiff.of(mod.game(), mod);
        changedAssets = diff.resources().stream()
                .filter(UnmeasuredChangeCollector::isAsset)
                .map(resource -> resource.entry().name())
                .collect(Collectors.toSet());
    }

    /** Throws a {@link UsageException} if either version of the fighter cannot be put together. */
    public boolean includes(CatalogEntry profile) {
        CatalogEntry old = pairings.computeIfAbsent(profile.kind(), kind -> ProfilePairing.of(diff, kind))
                .oldOf()
                .get(profile);
        if (old == null) {
            return true;
        }
        Fighter before = FighterResolver.of(old.name(), diff.before(), old);
        Fighter after = FighterResolver.of(profile.name(), diff.after(), profile);
        return !contentOf(before).equals(contentOf(after))
                || (!changedAssets.isEmpty() && !Collections.disjoint(changedAssets, assets.readBy(after)));
    }

    private static List<Object> contentOf(Fighter fighter) {
        List<Object> content = new ArrayList<>(fighter.scripted().effects());
        content.add(fighter.spawn().team().or(Team.Syndicate));
        fighter.pieces()
                .forEach((kind, piece) -> content.add(FieldRelevance.valuesThatMatter(
                        kind, piece.profile().node().root())));
        return content;
    }
}
