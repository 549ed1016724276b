package aiprof.simulator.tune;

import aiprof.model.bind.Binder;
import aiprof.model.bind.Profile;
import aiprof.model.tree.Node;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Piece;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Values for some tunable fields. Only those that differ from the original are stored. */
public record Variation(Map<Knob, Double> values) {
    static final Variation NONE = new Variation(Map.of());

    static Variation of(List<Knob> knobs, List<Double> point) {
        Map<Knob, Double> values = new LinkedHashMap<>();
        for (int i = 0; i < knobs.size(); i++) {
            if (point.get(i) != knobs.get(i).span().original()) {
                values.put(knobs.get(i), point.get(i));
            }
        }
        return new Variation(Collections.unmodifiableMap(values));
    }

    public double valueOf(Knob knob) {
        return values.getOrDefault(knob, knob.span().original());
    }

    /** The given profile with the values that belong to it applied. */
    public Profile profileOf(Piece piece) {
        Node root = piece.profile().node().root();
        Map<Node, Node> changed = new HashMap<>();
        values.forEach((knob, value) -> knob.in(root)
                .filter(node -> knob.belongsTo(piece))
                .ifPresent(node -> changed.put(node, node.withValue(knob.stored(value)))));
        return changed.isEmpty()
                ? piece.profile()
                : Binder.bind(root.replacing(changed::get), piece.kind().model());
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
        return other.withProfiles(piece -> piece.isBuiltIn() ? piece.profile() : profileOf(piece));
    }
}
