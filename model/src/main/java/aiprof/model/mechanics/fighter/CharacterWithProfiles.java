package aiprof.model.mechanics.fighter;

import aiprof.model.field.FieldValue;
import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An AI character with the profiles that it refers to. */
public record CharacterWithProfiles(
        CharacterSpawn spawn,
        LookupResult<CharacterClass> character,
        LookupResult<WeaponClass> weapon,
        LookupResult<CombatProfile> combat,
        LookupResult<MeleeProfile> melee) {
    /** The {@code MeleeId} of a character that deliberately has no melee profile. */
    public static final int NO_MELEE = -1;

    private record All(List<CharacterWithProfiles> loadouts) {}

    /** The mod's characters, without the player. */
    public static List<CharacterWithProfiles> all(Workspace workspace) {
        return workspace.shared(All.class, () -> new All(resolve(workspace))).loadouts();
    }

    /** Whether the character's weapon field is known and empty. */
    public boolean isUnarmed() {
        return spawn.weapon().isKnown() && spawn.weaponName().isEmpty();
    }

    /**
     * The value by which a character, a class or a melee profile names a part. It is empty where the profile has no
     * such field, leaves it open, or has it only from a built-in default.
     */
    public static Optional<FieldValue> referenceTo(ProfileKind part, Profile referrer) {
        FieldValue value = null;
        if (referrer instanceof CharacterSpawn spawn) {
            value = switch (part) {
                case ONCC -> spawn.characterClass();
                case ONWC -> spawn.weaponName().isPresent() ? spawn.weapon() : null;
                case CMBT -> spawn.profileIds().combatId();
                default -> spawn.profileIds().meleeId();
            };
        } else if (referrer instanceof CharacterClass own && part.isObject()) {
            value = part == ProfileKind.CMBT ? own.ai().combatId() : own.ai().meleeId();
        } else if (referrer instanceof MeleeProfile melee && part == ProfileKind.ONCC) {
            value = melee.characterClass();
        }
        return Optional.ofNullable(value)
                .filter(given -> !given.toString().isEmpty() && !DefaultProfiles.supplied(given));
    }

    /** Whether a reference is the {@code MeleeId} that stands for no profile. */
    public static boolean isNoMelee(ProfileKind part, FieldValue reference) {
        return part == ProfileKind.MELE && reference instanceof IntValue id && (short) id.get() == NO_MELEE;
    }

    /** The part that a reference leads to, as the game finds it from the referrer's file. */
    public static LookupResult<? extends Profile> follow(ProfileKind part, FieldValue reference, ReferenceScope scope) {
        return reference instanceof IntValue id
                ? scope.numbered(part.model(), id.get())
                : scope.named(part.model(), reference.toString());
    }

    private static List<CharacterWithProfiles> resolve(Workspace workspace) {
        List<CharacterWithProfiles> loadouts = new ArrayList<>();
        for (Resource resource : workspace.resources()) {
            Map<String, LookupResult<? extends Profile>> known = new HashMap<>();
            for (CharacterSpawn spawn : resource.profiles(CharacterSpawn.class)) {
                if (!spawn.isPlayer()) {
                    ReferenceScope scope = workspace.scopeOf(spawn);
                    loadouts.add(new CharacterWithProfiles(
                            spawn,
                            part(CharacterClass.class, spawn, scope, known),
                            part(WeaponClass.class, spawn, scope, known),
                            part(CombatProfile.class, spawn, scope, known),
                            part(MeleeProfile.class, spawn, scope, known)));
                }
            }
        }
        return loadouts;
    }

    /** {@code known} holds the lookups of one file, whose characters mostly share their parts. */
    private static <T extends Profile> LookupResult<T> part(
            Class<T> model,
            CharacterSpawn spawn,
            ReferenceScope scope,
            Map<String, LookupResult<? extends Profile>> known) {
        ProfileKind kind = ProfileKind.of(model);
        FieldValue reference = referenceTo(kind, spawn).orElse(null);
        if (reference == null || isNoMelee(kind, reference)) {
            return LookupResult.without(LookupResult.Outcome.UNKNOWN);
        }
        LookupResult<? extends Profile> part =
                known.computeIfAbsent(kind + " " + reference, unused -> follow(kind, reference, scope));
        return new LookupResult<>(part.outcome(), part.found().map(model::cast));
    }
}
