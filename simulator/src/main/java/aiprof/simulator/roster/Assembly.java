package aiprof.simulator.roster;

import aiprof.model.bind.Profile;
import aiprof.model.defaults.Defaults;
import aiprof.model.field.Field;
import aiprof.model.game.SpawnFlag;
import aiprof.model.index.BaseIndex;
import aiprof.model.profile.Kind;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.value.IntValue;
import aiprof.model.value.TextValue;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Lookup;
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
final class Assembly {

    private static final int NO_MELEE = -1;

    private final Kind subject;
    private final Map<Kind, Optional<Piece>> parts;
    private final List<String> notes = new ArrayList<>();
    private final List<String> builtIn = new ArrayList<>();

    /** An empty entry means that the fighter has no profile of that kind. */
    Assembly(Kind subject, Map<Kind, Optional<Piece>> given) {
        this.subject = subject;
        this.parts = new EnumMap<>(given);
    }

    Fighter fighter(String name) {
        Piece spawn =
                supply(Kind.CHAR, () -> Optional.of(Piece.builtIn(Kind.CHAR))).orElseThrow();
        Piece body = supply(Kind.ONCC, () -> Optional.of(characterClass(spawn))).orElseThrow();
        supply(Kind.ONWC, () -> weapon(spawn));
        supply(Kind.CMBT, () -> Optional.of(combat(spawn, body)));
        supply(Kind.MELE, () -> melee(spawn, body));
        Map<Kind, Piece> pieces = new EnumMap<>(Kind.class);
        parts.forEach((kind, part) -> part.ifPresent(piece -> pieces.put(kind, piece)));
        if (!builtIn.isEmpty()) {
            notes.add("Built-in defaults supply its " + Words.list(builtIn, "and") + ".");
        }
        if (spawn.isBuiltIn() && pieces.containsKey(Kind.ONWC)) {
            notes.add("No CHAR places it, so it carries "
                    + ((Spawn) spawn.profile()).inventory().ammo().use() + " spare clips.");
        }
        if (subject == Kind.ONCC && !body.isBuiltIn() && !pieces.containsKey(Kind.ONWC)) {
            notes.add("No CHAR places it, so it is unarmed. Add ,weapon=NAME or ,weapon=" + Defaults.NAME
                    + " to test its aim.");
        }
        noteLeftOut((Spawn) spawn.profile());
        if (!body.isBuiltIn() && body.workspace().lacksBaseValues()) {
            notes.add("Stand-ins take the place of any animations and particles that are the game's. "
                    + BaseIndex.NEEDS_VALUES);
        }
        pieces.values().stream().filter(piece -> !piece.filled().isEmpty()).forEach(this::noteGaps);
        pieces.values().forEach(piece -> piece.source().ifPresent(listed -> noteErrors(listed.entry())));
        pieces.values().stream()
                .filter(piece -> !piece.isBuiltIn())
                .map(Piece::workspace)
                .distinct()
                .flatMap(workspace -> workspace.failedPatches().stream())
                .forEach(patch -> notes.add(
                        "The patch at " + patch.origin() + " did not take its full effect. " + patch.reason()));
        return new Fighter(name, subject, Collections.unmodifiableMap(pieces), List.copyOf(notes));
    }

    private Optional<Piece> supply(Kind kind, Supplier<Optional<Piece>> finder) {
        return parts.computeIfAbsent(kind, unused -> finder.get());
    }

    private Piece characterClass(Piece spawn) {
        Piece referrer = subject == Kind.MELE
                ? parts.getOrDefault(Kind.MELE, Optional.empty()).orElse(spawn)
                : spawn;
        TextValue name = referrer.profile() instanceof MeleeProfile melee
                ? melee.characterClass()
                : ((Spawn) spawn.profile()).characterClass();
        if (Defaults.supplied(name) || name.given().isEmpty()) {
            return byDefault(Kind.ONCC);
        }
        return orDefault(
                Kind.ONCC,
                referrer,
                referrer.scope().named(CharacterClass.class, name.toString()),
                Words.quote(name.toString()));
    }

    /** A combat profile has little effect without a gun, so one simulated alone gets the default weapon. */
    private Optional<Piece> weapon(Piece spawn) {
        Optional<String> name = ((Spawn) spawn.profile()).weaponName();
        if (name.isEmpty()) {
            return subject == Kind.CMBT ? Optional.of(byDefault(Kind.ONWC)) : Optional.empty();
        }
        Lookup<Weapon> weapon = spawn.scope().named(Weapon.class, name.get());
        if (weapon.isAbsent()) {
            notes.add("The weapon " + Words.quote(name.get()) + " does not exist, so it is unarmed, as in the game.");
            return Optional.empty();
        }
        return Optional.of(orDefault(Kind.ONWC, spawn, weapon, Words.quote(name.get())));
    }

    private Piece combat(Piece spawn, Piece body) {
        IntValue own = ((Spawn) spawn.profile()).profileIds().combatId();
        Piece referrer = Defaults.supplied(own) ? body : spawn;
        IntValue id =
                Defaults.supplied(own) ? ((CharacterClass) body.profile()).ai().combatId() : own;
        if (Defaults.supplied(id) || subject == Kind.MELE) {
            return byDefault(Kind.CMBT);
        }
        return orDefault(Kind.CMBT, referrer, referrer.scope().combatProfile(id.get()), id.toString());
    }

    private Optional<Piece> melee(Piece spawn, Piece body) {
        IntValue own = ((Spawn) spawn.profile()).profileIds().meleeId();
        Piece referrer = Defaults.supplied(own) ? body : spawn;
        IntValue id =
                Defaults.supplied(own) ? ((CharacterClass) body.profile()).ai().meleeId() : own;
        if (Defaults.supplied(id)) {
            return Optional.of(byDefault(Kind.MELE));
        }
        if ((short) id.get() == NO_MELEE) {
            notes.add("Its MeleeId is -1, so it cannot fight hand to hand.");
            return Optional.empty();
        }
        Lookup<MeleeProfile> melee = referrer.scope().meleeProfile(id.get());
        if (melee.isAbsent() && referrer.kind() == Kind.CHAR) {
            notes.add("The melee profile " + id + " does not exist, so it cannot fight hand to hand, as in the game.");
            return Optional.empty();
        }
        return Optional.of(orDefault(Kind.MELE, referrer, melee, id.toString()));
    }

    private Piece orDefault(Kind kind, Piece referrer, Lookup<? extends Profile> lookup, String wanted) {
        if (lookup.found().isPresent()) {
            return Piece.of(referrer.workspace(), lookup.found().get());
        }
        if (lookup.outcome() == Lookup.Outcome.OPAQUE && referrer.workspace().lacksBaseValues()) {
            throw new UsageException(
                    "The fight needs the game's " + kind.noun() + " " + wanted + ". " + BaseIndex.NEEDS_VALUES);
        }
        String why =
                switch (lookup.outcome()) {
                    case ABSENT -> "does not exist";
                    case OPAQUE -> "is not among what could be read";
                    default -> "is not in the files given";
                };
        notes.add("The " + kind.noun() + " " + wanted + " " + why + ", so the built-in default stands in.");
        return Piece.builtIn(kind);
    }

    private Piece byDefault(Kind kind) {
        builtIn.add(kind.noun());
        return Piece.builtIn(kind);
    }

    /** Notes the character's properties that affect a fight in the game but are not simulated. */
    private void noteLeftOut(Spawn spawn) {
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
            notes.add("The simulator leaves out its " + Words.list(leftOut, "and") + ".");
        }
        if (spawn.isPlayer()) {
            notes.add(
                    "It is the player's character, but the game's AI drives it here. player:regular plays more like a person.");
        }
    }

    private void noteErrors(Entry file) {
        long errors = file.resource().problems().stream()
                .filter(problem -> problem.kind().breaksImport())
                .count();
        if (errors > 0) {
            notes.add("OniSplit would reject or misread " + file.input().path() + " (" + Words.count(errors, "error")
                    + "; see 'aiprof validate'). It fought with what the author seems to have meant.");
        }
    }

    /** Notes every missing value that can affect a fight, listing those of one group together. */
    private void noteGaps(Piece piece) {
        Map<String, List<String>> byGroup = piece.filled().stream()
                .filter(gap -> gap.walk()
                        .anyMatch(field -> field.children().isEmpty()
                                && !FieldUse.of(piece.kind(), field).isInert()))
                .collect(Collectors.groupingBy(
                        gap -> Objects.requireNonNull(gap.parent()).path(),
                        LinkedHashMap::new,
                        Collectors.mapping(Field::tag, Collectors.toList())));
        if (!byGroup.isEmpty()) {
            notes.add("Defaults fill the gaps in the " + piece.kind().noun() + " " + Words.quote(piece.name()) + ": "
                    + byGroup.entrySet().stream()
                            .map(group -> (group.getKey().isEmpty() ? "" : "in " + group.getKey() + ", ")
                                    + String.join(", ", group.getValue()))
                            .collect(Collectors.joining("; "))
                    + ".");
        }
    }
}
