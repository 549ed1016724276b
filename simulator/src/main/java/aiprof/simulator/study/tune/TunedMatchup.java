package aiprof.simulator.study.tune;

import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.ResolvedArena;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The fight to be tuned: the side whose values may change, its opponents, and where they meet. */
public record TunedMatchup(List<Fighter> side, List<Fighter> opponents, FightSettings setting) {
    /** The opponents that use a profile containing one of the tuned fields. */
    public List<String> opponentsSharing(List<TunableField> fields) {
        return opponents.stream()
                .filter(opponent -> opponent.allProfiles().stream()
                        .anyMatch(profile ->
                                !profile.isBuiltIn() && fields.stream().anyMatch(field -> field.belongsTo(profile))))
                .map(Fighter::name)
                .distinct()
                .toList();
    }

    Matchup compile(TuningCandidate candidate, long seed) {
        Optional<ResolvedArena> arena = setting.venue()
                .map(place -> new ResolvedArena(
                        place.plan(), spill(candidate, place.armouries()), spill(candidate, place.reinforcements())));
        return Matchup.compile(
                candidate.applyTo(side),
                opponents.stream().map(candidate::spillOnto).toList(),
                setting.withSeed(seed).in(arena));
    }

    private static Map<String, Fighter> spill(TuningCandidate candidate, Map<String, Fighter> fighters) {
        return fighters.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> candidate.spillOnto(entry.getValue())));
    }
}
