package aiprof.simulator.setup;

import aiprof.model.field.Field;
import aiprof.model.field.FieldValue;
import aiprof.model.field.Profile;
import aiprof.model.format.index.BaseIndexReader;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.mechanics.fighter.ScriptedCharacterChanges;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Resolves a fighter's unspecified profiles as the game would, noting each fallback to a default. */
final class FighterAssembler {

    private final ProfileKind subject;
    private final Map<ProfileKind, Optional<FighterProfile>> parts;
    private final List<String> notes = new ArrayList<>();
    private final List<String> builtIn = new ArrayList<>();

    /** An empty entry means that the fighter has no profile of that kind. */
    FighterAssembler(ProfileKind subject, Map<ProfileKind, Optional<FighterProfile>> given) {
        this.subject = subject;
        this.parts = new EnumMap<>(given);
    }

    Fighter fighter(String name) {
        FighterProfile placed = parts.computeIfAbsent(
                        ProfileKind.CHAR, kind -> Optional.of(FighterProfile.builtIn(kind)))
                .orElseThrow();
        ScriptedCharacterChanges scripted = ScriptedChangeApplier.changesOf(placed);
        FighterProfile spawn = ScriptedChangeApplier.edited(placed, scripted);
        parts.put(ProfileKind.CHAR, Optional.of(spawn));
        notes.addAll(ScriptedChangeApplier.notes(scripted));
        boolean meleeAlone = subject == ProfileKind.MELE;
        FighterProfile namesClass =
                meleeAlone ? parts.getOrDefault(subject, Optional.empty()).orElse(spawn) : spawn;
        FighterProfile body = parts.computeIfAbsent(ProfileKind.ONCC, kind -> part(kind, List.of(namesClass)))
                .orElseThrow();
        parts.computeIfAbsent(ProfileKind.ONWC, kind -> part(kind, List.of(spawn)));
        parts.computeIfAbsent(ProfileKind.CMBT, kind -> part(kind, meleeAlone ? List.of() : List.of(spawn, body)));
        parts.computeIfAbsent(ProfileKind.MELE, kind -> part(kind, List.of(spawn, body)));
        Map<ProfileKind, FighterProfile> fighterProfiles = new EnumMap<>(ProfileKind.class);
        parts.forEach((kind, part) -> part.ifPresent(fighterProfile -> fighterProfiles.put(kind, fighterProfile)));
        fighterProfiles.values().forEach(FighterProfile::requireNoConflict);
        if (!builtIn.isEmpty()) {
            notes.add("Built-in defaults supply its " + EnglishWords.list(builtIn, "and") + ".");
        }
        if (spawn.isBuiltIn() && fighterProfiles.containsKey(ProfileKind.ONWC)) {
            notes.add("No CHAR places it, so it carries "
                    + ((CharacterSpawn) spawn.profile()).inventory().ammo().use() + " spare clips.");
        }
        if (subject == ProfileKind.ONCC && !body.isBuiltIn() && !fighterProfiles.containsKey(ProfileKind.ONWC)) {
            notes.add("No CHAR places it, so it is unarmed. Add ,weapon=NAME or ,weapon=" + DefaultProfiles.NAME
                    + " to test its aim.");
        }
        noteLeftOut((CharacterSpawn) spawn.profile());
        fighterProfiles.values().stream()
                .filter(fighterProfile -> !fighterProfile.filled().isEmpty())
                .forEach(this::noteGaps);
        fighterProfiles
                .values()
                .forEach(fighterProfile ->
                        fighterProfile.source().ifPresent(catalogEntry -> noteErrors(catalogEntry.entry())));
        fighterProfiles.values().stream()
                .filter(fighterProfile -> !fighterProfile.isBuiltIn())
                .map(FighterProfile::workspace)
                .distinct()
                .flatMap(workspace -> workspace.failedPatches().stream())
                .forEach(patch -> notes.add(
                        "The patch at " + patch.origin() + " did not take its full effect. " + patch.reason()));
        return new Fighter(name, subject, Collections.unmodifiableMap(fighterProfiles), List.copyOf(notes));
    }

    /** The part that the first of these profiles to name one leads to, or else the default. */
    private Optional<FighterProfile> part(ProfileKind kind, List<FighterProfile> referrers) {
        for (FighterProfile referrer : referrers) {
            Optional<FieldValue> reference = CharacterWithProfiles.referenceTo(kind, referrer.profile());
            if (reference.isPresent()) {
                return follow(kind, referrer, reference.get());
            }
        }
        // Only a combat profile that fights alone gets the default weapon, since it does little without one.
        if (kind == ProfileKind.ONWC && subject != ProfileKind.CMBT) {
            return Optional.empty();
        }
        builtIn.add(kind.noun());
        return Optional.of(FighterProfile.builtIn(kind));
    }

    private Optional<FighterProfile> follow(ProfileKind kind, FighterProfile referrer, FieldValue reference) {
        if (CharacterWithProfiles.isNoMelee(kind, reference)) {
            notes.add("Its MeleeId is -1, so it cannot fight hand to hand.");
            return Optional.empty();
        }
        LookupResult<? extends Profile> lookup = CharacterWithProfiles.follow(kind, reference, referrer.scope());
        if (lookup.found().isPresent()) {
            return Optional.of(
                    FighterProfile.of(referrer.workspace(), lookup.found().get()));
        }
        String wanted =
                kind.noun() + " " + (kind.isObject() ? reference.toString() : EnglishWords.quote(reference.toString()));
        if (lookup.isAbsent()
                && referrer.kind() == ProfileKind.CHAR
                && (kind == ProfileKind.ONWC || kind == ProfileKind.MELE)) {
            notes.add("The " + wanted + " does not exist, so it "
                    + (kind == ProfileKind.ONWC ? "is unarmed" : "cannot fight hand to hand") + ", as in the game.");
            return Optional.empty();
        }
        if (lookup.outcome() == LookupResult.Outcome.OPAQUE
                && referrer.workspace().lacksBaseValues()) {
            throw new UsageException("The fight needs the game's " + wanted + ". " + BaseIndexReader.NEEDS_VALUES);
        }
        String why =
                switch (lookup.outcome()) {
                    case ABSENT -> "does not exist";
                    case OPAQUE -> "is not among what could be read";
                    default -> "is not in the files given";
                };
        notes.add("The " + wanted + " " + why + ", so the built-in default stands in.");
        return Optional.of(FighterProfile.builtIn(kind));
    }

    /** Notes the character's properties that affect a fight in the game but are not simulated. */
    private void noteLeftOut(CharacterSpawn spawn) {
        List<String> leftOut = new ArrayList<>();
        Stream.of(SpawnFlag.UpgradeDifficulty, SpawnFlag.RandomCostume)
                .filter(spawn.flags()::has)
                .forEach(flag -> leftOut.add(flag + " flag"));

        if (!leftOut.isEmpty()) {
            notes.add("The simulator leaves out its " + EnglishWords.list(leftOut, "and") + ".");
        }
        if (spawn.isPlayer() && subject != ProfileKind.PARTNER) {
            notes.add(
                    "It is the player's character, but the game's AI drives it here. player:regular plays more like a person.");
        }
    }

    private void noteErrors(WorkspaceEntry file) {
        long errors = file.resource().problems().stream()
                .filter(problem -> problem.kind().breaksImport())
                .count();
        if (errors > 0) {
            notes.add("OniSplit would reject or misread " + file.input().path() + " ("
                    + EnglishWords.count(errors, "error")
                    + "; see 'aiprof validate'). It fought with what the author seems to have meant.");
        }
    }

    /** Notes every missing value that can affect a fight, listing those of one group together. */
    private void noteGaps(FighterProfile fighterProfile) {
        Map<String, List<String>> byGroup = fighterProfile.filled().stream()
                .filter(gap -> gap.walk()
                        .anyMatch(field -> field.children().isEmpty()
                                && !FieldRelevance.of(fighterProfile.kind(), field)
                                        .isInert()))
                .collect(Collectors.groupingBy(
                        gap -> Objects.requireNonNull(gap.parent()).path(),
                        LinkedHashMap::new,
                        Collectors.mapping(Field::tag, Collectors.toList())));
        if (!byGroup.isEmpty()) {
            notes.add("Defaults fill the gaps in the " + fighterProfile.kind().noun() + " "
                    + EnglishWords.quote(fighterProfile.name()) + ": "
                    + byGroup.entrySet().stream()
                            .map(group -> (group.getKey().isEmpty() ? "" : "in " + group.getKey() + ", ")
                                    + String.join(", ", group.getValue()))
                            .collect(Collectors.joining("; "))
                    + ".");
        }
    }
}
