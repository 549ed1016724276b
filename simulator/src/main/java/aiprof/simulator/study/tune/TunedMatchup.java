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
    public List<String> opponentsSharing(List<TunableField> tunableFields) {
        return opponents.stream()
                .filter(opponent -> opponent.pieces().values().stream()
                        .anyMatch(fighterProfile -> !fighterProfile.isBuiltIn()
                                && tunableFields.stream()
                                        .anyMatch(tunableField -> tunableField.belongsTo(fighterProfile))))
                .map(Fighter::name)
                .distinct()
                .toList();
    }

    Matchup compile(TuningCandidate tuningCandidate, long seed) {
        Optional<ResolvedArena> resolvedArena = setting.venue()
                .map(place -> new ResolvedArena(
                        place.plan(),
                        spill(tuningCandidate, place.armouries()),
                        spill(tuningCandidate, place.reinforcements())));
        return Matchup.compile(
                tuningCandidate.applyTo(side),
                opponents.stream().map(tuningCandidate::spillOnto).toList(),
                new FightSettings(
                        seed,
                        setting.distance(),
                        setting.difficulty(),
                        setting.assumptions(),
                        setting.start(),
                        resolvedArena));
    }

    private static Map<String, Fighter> spill(TuningCandidate tuningCandidate, Map<String, Fighter> fighters) {
        return fighters.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> tuningCandidate.spillOnto(entry.getValue())));
    }
}
