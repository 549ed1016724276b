package aiprof.validators.rule.facts;

import aiprof.model.profile.Resource;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.spawn.BehaviorProfileIds;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An AI character with the profiles that it refers to. */
public record CharacterLoadout(
        CharacterSpawn spawn,
        LookupResult<CharacterClass> character,
        LookupResult<WeaponClass> weapon,
        LookupResult<CombatProfile> combat,
        LookupResult<MeleeProfile> melee) {
    /** The {@code MeleeId} of a character that deliberately has no melee profile. */
    public static final int NO_MELEE = -1;

    private record All(List<CharacterLoadout> loadouts) {}

    /** The mod's characters, without the player. */
    public static List<CharacterLoadout> all(Workspace workspace) {
        return workspace.shared(All.class, () -> new All(resolve(workspace))).loadouts();
    }

    /** Whether the character's weapon field is known and empty. */
    public boolean isUnarmed() {
        return spawn.weapon().isKnown() && spawn.weaponName().isEmpty();
    }

    private static List<CharacterLoadout> resolve(Workspace workspace) {
        List<CharacterLoadout> loadouts = new ArrayList<>();
        for (Resource resource : workspace.resources()) {
            Map<Integer, LookupResult<CombatProfile>> combat = new HashMap<>();
            Map<Integer, LookupResult<MeleeProfile>> melee = new HashMap<>();
            for (CharacterSpawn spawn : resource.profiles(CharacterSpawn.class)) {
                if (spawn.isPlayer()) {
                    continue;
                }
                ReferenceScope scope = workspace.scopeOf(spawn);
                BehaviorProfileIds ids = spawn.profileIds();
                loadouts.add(new CharacterLoadout(
                        spawn,
                        spawn.characterClass()
                                .given()
                                .map(name -> scope.named(CharacterClass.class, name))
                                .orElse(unknown()),
                        spawn.weaponName()
                                .map(name -> scope.named(WeaponClass.class, name))
                                .orElse(unknown()),
                        ids.combatId().isKnown()
                                ? combat.computeIfAbsent(ids.combatId().get(), scope::combatProfile)
                                : unknown(),
                        ids.meleeId().isNot(NO_MELEE)
                                ? melee.computeIfAbsent(ids.meleeId().get(), scope::meleeProfile)
                                : unknown()));
            }
        }
        return loadouts;
    }

    private static <T> LookupResult<T> unknown() {
        return LookupResult.without(LookupResult.Outcome.UNKNOWN);
    }
}
