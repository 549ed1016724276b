package aiprof.simulator.study.tune;

import aiprof.model.field.FieldNode;
import aiprof.model.field.JaxbBinder;
import aiprof.model.field.Profile;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Values for some tunable fields. Only those that differ from the original are stored. */
public record TuningCandidate(Map<TunableField, Double> values) {
    static final TuningCandidate NONE = new TuningCandidate(Map.of());

    static TuningCandidate of(List<TunableField> tunableFields, List<Double> point) {
        Map<TunableField, Double> values = new LinkedHashMap<>();
        for (int i = 0; i < tunableFields.size(); i++) {
            if (point.get(i) != tunableFields.get(i).span().original()) {
                values.put(tunableFields.get(i), point.get(i));
            }
        }
        return new TuningCandidate(Collections.unmodifiableMap(values));
    }

    public double valueOf(TunableField tunableField) {
        return values.getOrDefault(tunableField, tunableField.span().original());
    }

    /** The given profile with the values that belong to it applied. */
    public Profile profileOf(FighterProfile fighterProfile) {
        FieldNode root = fighterProfile.profile().node().root();
        Map<FieldNode, FieldNode> changed = new HashMap<>();
        values.forEach((tunableField, value) -> tunableField
                .in(root)
                .filter(node -> tunableField.belongsTo(fighterProfile))
                .ifPresent(node -> changed.put(node, node.withValue(tunableField.stored(value)))));
        return changed.isEmpty()
                ? fighterProfile.profile()
                : JaxbBinder.bind(
                        root.replacing(changed::get), fighterProfile.kind().model());
    }

    /** The tuned side. Equal members stay one object, so that they are compiled once. */
    List<Fighter> applyTo(List<Fighter> side) {
        IdentityHashMap<Fighter, Fighter> edited = new IdentityHashMap<>();
        return side.stream()
                .map(member -> edited.computeIfAbsent(member, own -> own.withProfiles(this::profileOf)))
                .toList();
    }

    /** Applies the values to another fighter that shares an edited file, as writing the file would. */
    Fighter spillOnto(Fighter other) {
        return other.withProfiles(
                fighterProfile -> fighterProfile.isBuiltIn() ? fighterProfile.profile() : profileOf(fighterProfile));
    }
}
