package aiprof.cli.tune;

import aiprof.model.authoring.ValueEdits;
import aiprof.model.diff.PatchWriter;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.source.AtomicFile;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Workspace;
import aiprof.simulator.roster.Piece;
import aiprof.simulator.tune.Knob;
import aiprof.simulator.tune.Variation;
import aiprof.simulator.tune.Veto;
import aiprof.validators.edit.CheckedEdit;
import aiprof.validators.edit.NewErrors;
import aiprof.validators.finding.Finding;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks tuned values as {@code validate} would, and writes them to their files or else to a patch. */
final class Edits implements Veto {
    private static final Map<Kind, String> NEW_KINDS = Map.of(
            Kind.ONCC,
            "character",
            Kind.ONWC,
            "weapon",
            Kind.CMBT,
            "combat",
            Kind.MELE,
            "melee",
            Kind.CHAR,
            "spawn",
            Kind.PARTNER,
            "partner");

    private final Map<Workspace, NewErrors> mods = new HashMap<>();

    /** The values that belong in one file. */
    private record FileValues(Workspace workspace, Entry entry, Map<Node, Object> values) {
        String newText() {
            return ValueEdits.apply(entry.resource().file(), values);
        }

        void write() {
            AtomicFile.replace(
                    Objects.requireNonNull(entry.input().location()),
                    entry.resource().file(),
                    newText());
        }

        boolean isEditable() {
            return CheckedEdit.isEditable(entry);
        }
    }

    @Override
    public Optional<String> against(Variation variation) {
        return inProfiles(variation)
                .or(() -> inMods(variation))
                .map(error -> "Values that would bring the error " + error.rule() + " were passed over.");
    }

    @Override
    public boolean objectsAtAGlance(Variation variation) {
        return inProfiles(variation).isPresent();
    }

    /**
     * Writes the tuned values if asked to, and reports the outcome for each. Only the mod's XML files are ever written.
     */
    static List<TuneData.Edit> deliver(Variation variation, boolean write) {
        List<FileValues> files = byFile(variation);
        files.stream().filter(file -> write && file.isEditable()).forEach(FileValues::write);
        return Stream.concat(
                        files.stream().map(file -> file.isEditable() ? inPlace(file, write) : asPatch(file)),
                        variation.values().keySet().stream()
                                .filter(knob -> knob.written().isEmpty())
                                .map(knob -> ofDefault(knob, variation.valueOf(knob))))
                .toList();
    }

    private static Optional<Finding> inProfiles(Variation variation) {
        return variation.values().keySet().stream()
                .map(Knob::piece)
                .distinct()
                .flatMap(piece ->
                        NewErrors.inProfile(piece.profile(), variation.profileOf(piece), piece.scope()).stream())
                .findFirst();
    }

    private Optional<Finding> inMods(Variation variation) {
        Map<Workspace, Map<Entry, String>> texts = new LinkedHashMap<>();
        byFile(variation).stream()
                .filter(FileValues::isEditable)
                .forEach(file -> texts.computeIfAbsent(file.workspace, unused -> new HashMap<>())
                        .put(file.entry, file.newText()));
        return texts.entrySet().stream()
                .flatMap(mod -> mods.computeIfAbsent(mod.getKey(), NewErrors::new).withTexts(mod.getValue()).stream())
                .findFirst();
    }

    private static List<FileValues> byFile(Variation variation) {
        Map<Entry, FileValues> files = new LinkedHashMap<>();
        variation
                .values()
                .forEach((knob, value) -> knob.written()
                        .ifPresent(node -> files.computeIfAbsent(
                                        knob.piece().source().orElseThrow().entry(),
                                        entry -> new FileValues(knob.piece().workspace(), entry, new LinkedHashMap<>()))
                                .values
                                .put(node, knob.stored(value))));
        return List.copyOf(files.values());
    }

    private static TuneData.Edit inPlace(FileValues file, boolean written) {
        String path = file.entry.input().path();
        return new TuneData.Edit(
                path,
                written,
                written ? "Wrote " + path + "." : "Add --write to make the edit in " + path + ".",
                Optional.empty());
    }

    private static TuneData.Edit asPatch(FileValues file) {
        Resource before = file.entry.resource();
        List<Instance> instances = before.instances().stream()
                .map(instance -> new Instance(
                        instance.kind(),
                        instance.id(),
                        instance.node()
                                .replacing(node ->
                                        file.values.containsKey(node) ? node.withValue(file.values.get(node)) : null)))
                .toList();
        PatchWriter.Result patch = PatchWriter.between(
                before, new Resource(before.name(), before.file(), before.status(), instances, List.of()));
        String path = PatchWriter.pathInPackage(file.entry.name(), Integer.toString(Math.max(0, file.entry.level())));
        String home = file.entry.isBase()
                ? "is the base game's"
                : file.entry.isPatched() ? "is changed by a patch" : "is in a binary file or an archive";
        String advice = patch.obstacle()
                .map(obstacle -> "No patch can do it either: " + obstacle + ".")
                .orElse(
                        file.entry.isPatched()
                                ? "Add these commands to the end of "
                                        + file.entry.input().path() + ":"
                                : "Save this patch in your package as " + path + ":");
        return new TuneData.Edit(
                file.entry.isPatched() ? file.entry.input().path() : path,
                false,
                file.entry.name() + " " + home + ", so tune does not write to it. " + advice,
                patch.obstacle().isPresent()
                        ? Optional.empty()
                        : Optional.of(file.entry.isPatched() ? patch.directives() : patch.text()));
    }

    /** Advice for a value from a built-in default, which is in no game file and so cannot be patched. */
    private static TuneData.Edit ofDefault(Knob knob, double value) {
        Piece piece = knob.piece();
        String assignment = knob.node().withValue(knob.stored(value)).text();
        String file =
                piece.source().map(listed -> listed.entry().input().path()).orElse("");
        String advice = piece.isBuiltIn()
                ? "Start a file with 'aiprof new " + NEW_KINDS.get(piece.kind()) + " NAME"
                        + (piece.kind().isOwn() ? " --from " + piece.name() : "") + "', and set "
                        + knob.node().path() + " to " + assignment + " in it."
                : "Add it to " + file + ", with the value " + assignment + ".";
        return new TuneData.Edit(
                file,
                false,
                knob.node().path() + " comes from a built-in default, so no file holds it. " + advice,
                Optional.empty());
    }
}
