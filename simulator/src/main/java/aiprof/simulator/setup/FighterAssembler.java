package aiprof.simulator.setup;

import aiprof.model.field.Field;
import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import aiprof.model.format.index.BaseIndexReader;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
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
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Resolves a fighter's unspecified profiles as the game would, noting each fallback to a default. */
final class FighterAssembler {

    private static final int NO_MELEE = -1;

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
        FighterProfile spawn = supply(ProfileKind.CHAR, () -> Optional.of(FighterProfile.builtIn(ProfileKind.CHAR)))
                .orElseThrow();
        FighterProfile body = supply(ProfileKind.ONCC, () -> Optional.of(characterClass(spawn)))
                .orElseThrow();
        supply(ProfileKind.ONWC, () -> weapon(spawn));
        supply(ProfileKind.CMBT, () -> Optional.of(combat(spawn, body)));
        supply(ProfileKind.MELE, () -> melee(spawn, body));
        Map<ProfileKind, FighterProfile> fighterProfiles = new EnumMap<>(ProfileKind.class);
        parts.forEach((kind, part) -> part.ifPresent(fighterProfile -> fighterProfiles.put(kind, fighterProfile)));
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
        if (!body.isBuiltIn() && body.workspace().lacksBaseValues()) {
            notes.add("Stand-ins take the place of any animations and particles that are the game's. "
                    + BaseIndexReader.NEEDS_VALUES);
        }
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

    private Optional<FighterProfile> supply(ProfileKind kind, Supplier<Optional<FighterProfile>> finder) {
        return parts.computeIfAbsent(kind, unused -> finder.get());
    }

    private FighterProfile characterClass(FighterProfile spawn) {
        FighterProfile referrer = subject == ProfileKind.MELE
                ? parts.getOrDefault(ProfileKind.MELE, Optional.empty()).orElse(spawn)
                : spawn;
        TextValue name = referrer.profile() instanceof MeleeProfile melee
                ? melee.characterClass()
                : ((CharacterSpawn) spawn.profile()).characterClass();
        if (DefaultProfiles.supplied(name) || name.given().isEmpty()) {
            return byDefault(ProfileKind.ONCC);
        }
        return orDefault(
                ProfileKind.ONCC,
                referrer,
                referrer.scope().named(CharacterClass.class, name.toString()),
                EnglishWords.quote(name.toString()));
    }

    /** A combat profile has little effect without a gun, so one simulated alone gets the default weapon. */
    private Optional<FighterProfile> weapon(FighterProfile spawn) {
        Optional<String> name = ((CharacterSpawn) spawn.profile()).weaponName();
        if (name.isEmpty()) {
            return subject == ProfileKind.CMBT ? Optional.of(byDefault(ProfileKind.ONWC)) : Optional.empty();
        }
        LookupResult<WeaponClass> weapon = spawn.scope().named(WeaponClass.class, name.get());
        if (weapon.isAbsent()) {
            notes.add("The weapon " + EnglishWords.quote(name.get())
                    + " does not exist, so it is unarmed, as in the game.");
            return Optional.empty();
        }
        return Optional.of(orDefault(ProfileKind.ONWC, spawn, weapon, EnglishWords.quote(name.get())));
    }

    private FighterProfile combat(FighterProfile spawn, FighterProfile body) {
        IntValue own = ((CharacterSpawn) spawn.profile()).profileIds().combatId();
        FighterProfile referrer = DefaultProfiles.supplied(own) ? body : spawn;
        IntValue id = DefaultProfiles.supplied(own)
                ? ((CharacterClass) body.profile()).ai().combatId()
                : own;
        if (DefaultProfiles.supplied(id) || subject == ProfileKind.MELE) {
            return byDefault(ProfileKind.CMBT);
        }
        return orDefault(ProfileKind.CMBT, referrer, referrer.scope().combatProfile(id.get()), id.toString());
    }

    private Optional<FighterProfile> melee(FighterProfile spawn, FighterProfile body) {
        IntValue own = ((CharacterSpawn) spawn.profile()).profileIds().meleeId();
        FighterProfile referrer = DefaultProfiles.supplied(own) ? body : spawn;
        IntValue id = DefaultProfiles.supplied(own)
                ? ((CharacterClass) body.profile()).ai().meleeId()
                : own;
        if (DefaultProfiles.supplied(id)) {
            return Optional.of(byDefault(ProfileKind.MELE));
        }
        if ((short) id.get() == NO_MELEE) {
            notes.add("Its MeleeId is -1, so it cannot fight hand to hand.");
            return Optional.empty();
        }
        LookupResult<MeleeProfile> melee = referrer.scope().meleeProfile(id.get());
        if (melee.isAbsent() && referrer.kind() == ProfileKind.CHAR) {
            notes.add("The melee profile " + id + " does not exist, so it cannot fight hand to hand, as in the game.");
            return Optional.empty();
        }
        return Optional.of(orDefault(ProfileKind.MELE, referrer, melee, id.toString()));
    }

    private FighterProfile orDefault(
            ProfileKind kind, FighterProfile referrer, LookupResult<? extends Profile> lookup, String wanted) {
        if (lookup.found().isPresent()) {
            return FighterProfile.of(referrer.workspace(), lookup.found().get());
        }
        if (lookup.outcome() == LookupResult.Outcome.OPAQUE
                && referrer.workspace().lacksBaseValues()) {
            throw new UsageException(
                    "The fight needs the game's " + kind.noun() + " " + wanted + ". " + BaseIndexReader.NEEDS_VALUES);
        }
        String why =
                switch (lookup.outcome()) {
                    case ABSENT -> "does not exist";
                    case OPAQUE -> "is not among what could be read";
                    default -> "is not in the files given";
                };
        notes.add("The " + kind.noun() + " " + wanted + " " + why + ", so the built-in default stands in.");
        return FighterProfile.builtIn(kind);
    }

    private FighterProfile byDefault(ProfileKind kind) {
        builtIn.add(kind.noun());
        return FighterProfile.builtIn(kind);
    }

    /** Notes the character's properties that affect a fight in the game but are not simulated. */
    private void noteLeftOut(CharacterSpawn spawn) {
        List<String> leftOut = new ArrayList<>();
        Stream.of(SpawnFlag.Unkillable, SpawnFlag.UpgradeDifficulty, SpawnFlag.RandomCostume)
                .filter(spawn.flags()::has)
                .forEach(flag -> leftOut.add(flag + " flag"));
        if (spawn.inventory().hypo().use().isAbove(0)) {
            leftOut.add("hypos");
        }
        if (spawn.inventory().invisibility().use().isAbove(0)) {
            leftOut.add("invisibility");
        }
        if (!leftOut.isEmpty()) {
            notes.add("The simulator leaves out its " + EnglishWords.list(leftOut, "and") + ".");
        }
        if (spawn.isPlayer()) {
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
