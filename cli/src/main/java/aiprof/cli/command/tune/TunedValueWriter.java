package aiprof.cli.command.tune;

import aiprof.model.authoring.ValueTextEdits;
import aiprof.model.authoring.diff.PatchWriter;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.AtomicFile;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.simulator.setup.FighterProfile;
import aiprof.simulator.study.tune.CandidateFilter;
import aiprof.simulator.study.tune.TunableField;
import aiprof.simulator.study.tune.TuningCandidate;
import aiprof.validators.finding.Finding;
import aiprof.validators.fix.CheckedEdit;
import aiprof.validators.fix.IntroducedErrors;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks tuned values as {@code validate} would, and writes them to their files or else to a patch. */
final class TunedValueWriter implements CandidateFilter {
    private static final Map<ProfileKind, String> NEW_KINDS = Map.of(
            ProfileKind.ONCC,
            "character",
            ProfileKind.ONWC,
            "weapon",
            ProfileKind.CMBT,
            "combat",
            ProfileKind.MELE,
            "melee",
            ProfileKind.CHAR,
            "spawn",
            ProfileKind.PARTNER,
            "partner");

    private final Map<Workspace, IntroducedErrors> mods = new HashMap<>();

    /** The values that belong in one file. */
    private record FileValues(Workspace workspace, WorkspaceEntry entry, Map<FieldNode, Object> values) {
        String newText() {
            return ValueTextEdits.apply(entry.resource().file(), values);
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
    public Optional<String> against(TuningCandidate tuningCandidate) {
        return inProfiles(tuningCandidate)
                .or(() -> inMods(tuningCandidate))
                .map(error -> "Values that would bring the error " + error.rule() + " were passed over.");
    }

    @Override
    public boolean objectsAtAGlance(TuningCandidate tuningCandidate) {
        return inProfiles(tuningCandidate).isPresent();
    }

    /**
     * Writes the tuned values if asked to, and reports the outcome for each. Only the mod's XML files are ever written.
     */
    static List<TuneJson.Edit> deliver(TuningCandidate tuningCandidate, boolean write) {
        List<FileValues> files = byFile(tuningCandidate);
        files.stream().filter(file -> write && file.isEditable()).forEach(FileValues::write);
        return Stream.concat(
                        files.stream().map(file -> file.isEditable() ? inPlace(file, write) : asPatch(file)),
                        tuningCandidate.values().keySet().stream()
                                .filter(tunableField -> tunableField.written().isEmpty())
                                .map(tunableField -> ofDefault(tunableField, tuningCandidate.valueOf(tunableField))))
                .toList();
    }

    private static Optional<Finding> inProfiles(TuningCandidate tuningCandidate) {
        return tuningCandidate.values().keySet().stream()
                .map(TunableField::piece)
                .distinct()
                .flatMap(fighterProfile -> IntroducedErrors.inProfile(
                        fighterProfile.profile(), tuningCandidate.profileOf(fighterProfile), fighterProfile.scope())
                        .stream())
                .findFirst();
    }

    private Optional<Finding> inMods(TuningCandidate tuningCandidate) {
        Map<Workspace, Map<WorkspaceEntry, String>> texts = new LinkedHashMap<>();
        byFile(tuningCandidate).stream()
                .filter(FileValues::isEditable)
                .forEach(file -> texts.computeIfAbsent(file.workspace, unused -> new HashMap<>())
                        .put(file.entry, file.newText()));
        return texts.entrySet().stream()
                .flatMap(mod ->
                        mods.computeIfAbsent(mod.getKey(), IntroducedErrors::new).withTexts(mod.getValue()).stream())
                .findFirst();
    }

    private static List<FileValues> byFile(TuningCandidate tuningCandidate) {
        Map<WorkspaceEntry, FileValues> files = new LinkedHashMap<>();
        tuningCandidate
                .values()
                .forEach((tunableField, value) -> tunableField
                        .written()
                        .ifPresent(node -> files.computeIfAbsent(
                                        tunableField
                                                .piece()
                                                .source()
                                                .orElseThrow()
                                                .entry(),
                                        entry -> new FileValues(
                                                tunableField.piece().workspace(), entry, new LinkedHashMap<>()))
                                .values
                                .put(node, tunableField.stored(value))));
        return List.copyOf(files.values());
    }

    private static TuneJson.Edit inPlace(FileValues file, boolean written) {
        String path = file.entry.input().path();
        return new TuneJson.Edit(
                path,
                written,
                written ? "Wrote " + path + "." : "Add --write to make the edit in " + path + ".",
                Optional.empty());
    }

    private static TuneJson.Edit asPatch(FileValues file) {
        Resource before = file.entry.resource();
        List<ResourceInstance> instances = before.instances().stream()
                .map(instance -> new ResourceInstance(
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
        return new TuneJson.Edit(
                file.entry.isPatched() ? file.entry.input().path() : path,
                false,
                file.entry.name() + " " + home + ", so tune does not write to it. " + advice,
                patch.obstacle().isPresent()
                        ? Optional.empty()
                        : Optional.of(file.entry.isPatched() ? patch.directives() : patch.text()));
    }

    /** Advice for a value from a built-in default, which is in no game file and so cannot be patched. */
    private static TuneJson.Edit ofDefault(TunableField tunableField, double value) {
        FighterProfile fighterProfile = tunableField.piece();
        String assignment =
                tunableField.node().withValue(tunableField.stored(value)).text();
        String file = fighterProfile
                .source()
                .map(catalogEntry -> catalogEntry.entry().input().path())
                .orElse("");
        String advice = fighterProfile.isBuiltIn()
                ? "Start a file with 'aiprof new " + NEW_KINDS.get(fighterProfile.kind()) + " NAME"
                        + (fighterProfile.kind().isOwn() ? " --from " + fighterProfile.name() : "") + "', and set "
                        + tunableField.node().path() + " to " + assignment + " in it."
                : "Add it to " + file + ", with the value " + assignment + ".";
        return new TuneJson.Edit(
                file,
                false,
                tunableField.node().path() + " comes from a built-in default, so no file holds it. " + advice,
                Optional.empty());
    }
}
