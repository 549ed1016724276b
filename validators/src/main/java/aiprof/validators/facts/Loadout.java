package aiprof.validators.facts;

import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.spawn.ProfileIds;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.resource.Resource;
import aiprof.model.workspace.Lookup;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An AI character with the profiles that it refers to. */
public record Loadout(
        Spawn spawn,
        Lookup<CharacterClass> character,
        Lookup<Weapon> weapon,
        Lookup<CombatProfile> combat,
        Lookup<MeleeProfile> melee) {
    /** The {@code MeleeId} of a character that deliberately has no melee profile. */
    public static final int NO_MELEE = -1;

    private record All(List<Loadout> loadouts) {}

    /** The mod's characters, without the player. */
    public static List<Loadout> all(Workspace workspace) {
        return workspace.shared(All.class, () -> new All(resolve(workspace))).loadouts();
    }

    /** Whether the character's weapon field is known and empty. */
    public boolean isUnarmed() {
        return spawn.weapon().isKnown() && spawn.weaponName().isEmpty();
    }

    private static List<Loadout> resolve(Workspace workspace) {
        List<Loadout> loadouts = new ArrayList<>();
        for (Resource resource : workspace.resources()) {
            Map<Integer, Lookup<CombatProfile>> combat = new HashMap<>();
            Map<Integer, Lookup<MeleeProfile>> melee = new HashMap<>();
            for (Spawn spawn : resource.profiles(Spawn.class)) {
                if (spawn.isPlayer()) {
                    continue;
                }
                Scope scope = workspace.scopeOf(spawn);
                ProfileIds ids = spawn.profileIds();
                loadouts.add(new Loadout(
                        spawn,
                        spawn.characterClass()
                                .given()
                                .map(name -> scope.named(CharacterClass.class, name))
                                .orElse(unknown()),
                        spawn.weaponName()
                                .map(name -> scope.named(Weapon.class, name))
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

    private static <T> Lookup<T> unknown() {
        return Lookup.without(Lookup.Outcome.UNKNOWN);
    }
}
