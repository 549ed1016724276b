package aiprof.simulator.study.tune;

import aiprof.model.authoring.FileEdit;
import aiprof.model.field.FieldNode;
import aiprof.model.field.JaxbBinder;
import aiprof.model.field.Profile;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Values for some tunable fields. Only those that differ from the original are stored. */
public record TuningCandidate(Map<TunableField, Double> values) {

    static final TuningCandidate NONE = new TuningCandidate(Map.of());

    static TuningCandidate of(List<TunableField> fields, List<Double> point) {
        Map<TunableField, Double> values = new LinkedHashMap<>();
        for (int i = 0; i < fields.size(); i++) {
            if (point.get(i) != fields.get(i).span().original()) {
                values.put(fields.get(i), point.get(i));
            }
        }
        return new TuningCandidate(Collections.unmodifiableMap(values));
    }

    public double valueOf(TunableField tunableField) {
        return values.getOrDefault(tunableField, tunableField.span().original());
    }

    /** The given profile with the values that belong to it applied. */
    public Profile profileOf(FighterProfile profile) {
        FieldNode root = profile.profile().node().root();
        Map<FieldNode, FieldNode> changed = new HashMap<>();
        values.forEach((tunableField, value) -> tunableField
                .in(root)
                .filter(node -> tunableField.belongsTo(profile))
                .ifPresent(node -> changed.put(node, node.withValue(tunableField.stored(value)))));
        return changed.isEmpty()
                ? profile.profile()
                : JaxbBinder.bind(root.replacing(changed::get), profile.kind().model());
    }

    /** The tuned side. Equal members stay one object, so that they are compiled once. */
    public List<Fighter> applyTo(List<Fighter> side) {
        IdentityHashMap<Fighter, Fighter> edited = new IdentityHashMap<>();
        return side.stream()
                .map(member -> edited.computeIfAbsent(member, own -> own.withProfiles(this::profileOf)))
                .toList();
    }

    /** Applies the values to another fighter that shares an edited file, as writing the file would. */
    Fighter spillOnto(Fighter other) {
        return other.withProfiles(profile -> profile.isBuiltIn() ? profile.profile() : profileOf(profile));
    }

    /** The values by the file that holds them. Those of built-in defaults are in none. */
    public List<FileEdit> edits() {
        Map<WorkspaceEntry, FileEdit> edits = new LinkedHashMap<>();
        values.forEach((field, value) -> field.written().ifPresent(node -> {
            WorkspaceEntry file = field.piece().source().orElseThrow().entry();
            edits.computeIfAbsent(file, unused -> new FileEdit(field.piece().workspace(), file, new LinkedHashMap<>()))
                    .values()
                    .put(node, field.stored(value));
        }));
        return List.copyOf(edits.values());
    }

    /** Writes the values if asked to, and reports the outcome for each file. Only the mod's XML is ever written. */
    public List<FileEdit.Delivery> deliver(boolean write) {
        edits().stream()
                .filter(edit -> write && edit.isInPlace())
                .forEach(edit -> edit.workspace().requireOnlyCopy(edit.entry(), List.of()));
        return Stream.concat(
                        edits().stream().map(edit -> edit.deliver(write)),
                        values.keySet().stream()
                                .filter(field -> field.written().isEmpty())
                                .map(field -> ofDefault(field, valueOf(field))))
                .toList();
    }

    /** Advice for a value from a built-in default, which is in no game file and so cannot be patched. */
    private static FileEdit.Delivery ofDefault(TunableField tunableField, double value) {
        FighterProfile profile = tunableField.piece();
        String assignment =
                tunableField.node().withValue(tunableField.stored(value)).text();
        String file =
                profile.source().map(entry -> entry.entry().input().path()).orElse("");
        String advice = profile.isBuiltIn()
                ? "Start a file with 'aiprof new " + profile.kind().commandWord() + " NAME"
                        + (profile.kind().isOwn() ? " --from " + profile.name() : "") + "', and set "
                        + tunableField.node().path() + " to " + assignment + " in it."
                : "Add it to " + file + ", with the value " + assignment + ".";
        return new FileEdit.Delivery(
                file,
                false,
                tunableField.node().path() + " comes from a built-in default, so no file holds it. " + advice,
                Optional.empty());
    }
}
