package aiprof.simulator.tune;

import aiprof.simulator.roster.Fighter;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.Setting;
import aiprof.simulator.setup.Venue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The fight to be tuned: the side whose values may change, its opponents, and where they meet. */
public record Bout(List<Fighter> side, List<Fighter> opponents, Setting setting) {
    /** The opponents that use a profile containing one of the tuned fields. */
    public List<String> opponentsSharing(List<Knob> knobs) {
        return opponents.stream()
                .filter(opponent -> opponent.pieces().values().stream()
                        .anyMatch(
                                piece -> !piece.isBuiltIn() && knobs.stream().anyMatch(knob -> knob.belongsTo(piece))))
                .map(Fighter::name)
                .distinct()
                .toList();
    }

    Matchup compile(Variation variation, long seed) {
        Optional<Venue> venue = setting.venue()
                .map(place -> new Venue(
                        place.plan(), spill(variation, place.armouries()), spill(variation, place.reinforcements())));
        return Matchup.compile(
                variation.applyTo(side),
                opponents.stream().map(variation::spillOnto).toList(),
                new Setting(
                        seed, setting.distance(), setting.difficulty(), setting.assumptions(), setting.start(), venue));
    }

    private static Map<String, Fighter> spill(Variation variation, Map<String, Fighter> fighters) {
        return fighters.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> variation.spillOnto(entry.getValue())));
    }
}
