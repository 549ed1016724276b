package aiprof.simulator.setup;

import aiprof.model.mechanics.particle.ReachableParticleClasses;
import aiprof.model.mechanics.weapon.FiringModeParticles;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.simulator.world.gun.AnimationDurations;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a reader must know about a fighter's weapon to trust or understand its result. */
final class WeaponCaveats {
    private WeaponCaveats() {}

    static List<String> of(Fighter fighter) {
        WeaponClass weapon = fighter.weapon().orElse(null);
        if (weapon == null) {
            return List.of();
        }
        List<ReachableParticleClasses> chains = IntStream.range(
                        0, weapon.flags().has(WeaponFlag.SecondaryFire) ? 2 : 1)
                .mapToObj(mode -> FiringModeParticles.of(weapon, mode, fighter.weaponScope()))
                .flatMap(Optional::stream)
                .map(FiringModeParticles::chain)
                .toList();
        List<String> unplayed = chains.stream()
                .flatMap(chain -> chain.unplayed().stream())
                .distinct()
                .toList();
        // A mode with no known damage at all fires the assumed shot, which the assumed values name.
        List<String> missing = chains.stream()
                .filter(chain -> !chain.damages().isEmpty())
                .flatMap(chain -> chain.missing().stream())
                .distinct()
                .toList();
        List<String> caveats = new ArrayList<>();
        if (!unplayed.isEmpty()) {
            caveats.add("Its weapon's damage may differ in the game, since these are not simulated: "
                    + String.join(", ", unplayed) + ".");
        }
        if (!missing.isEmpty()) {
            caveats.add("These particles of its weapon were not supplied, and do nothing here: "
                    + String.join(", ", missing) + ".");
        }
        List<String> absent = chains.stream()
                .flatMap(chain -> chain.absent().stream())
                .distinct()
                .toList();
        if (!absent.isEmpty()) {
            caveats.add("These particles of its weapon do not exist, so they do nothing, as in the game: "
                    + String.join(", ", absent) + ".");
        }
        if (!chains.isEmpty()
                && chains.stream()
                        .allMatch(chain ->
                                chain.damages().isEmpty() && chain.missing().isEmpty())) {
            caveats.add("Its weapon sets off no DamageChar or DamageBlast, so its shots hurt nobody.");
        }
        if (hasClipsThatItCannotUse(fighter, weapon)) {
            caveats.add("Its class has no " + weapon.reloadAnimationType()
                    + " animation that fills the gun, so in a fight it never reloads.");
        }
        return caveats;
    }

    static boolean hasClipsThatItCannotUse(Fighter fighter, WeaponClass weapon) {
        CharacterSpawn spawn = fighter.spawn();
        var spares = weapon.flags().has(WeaponFlag.UsesCells)
                ? spawn.inventory().energyCell()
                : spawn.inventory().ammo();
        boolean ownSpares = fighter.partner().isEmpty() || PlayerFighterFactory.hasItsOwnAmmunition(fighter);
        return (ownSpares ? spares.use().isSet() : fighter.isPlayer())
                && !spawn.flags().has(SpawnFlag.InfiniteAmmo)
                && !weapon.flags().has(WeaponFlag.BarabbasWeapon)
                && !new AnimationDurations(fighter.animations())
                        .canReload(
                                weapon.reloadAnimationType().or(AnimationType.None),
                                weapon.flags().has(WeaponFlag.TwoHanded));
    }
}
