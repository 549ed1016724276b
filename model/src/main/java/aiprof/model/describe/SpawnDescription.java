package aiprof.model.describe;

import static aiprof.model.describe.Phrases.orNone;
import static aiprof.model.describe.Phrases.plain;

import aiprof.model.bind.Profile;
import aiprof.model.game.SpawnFlag;
import aiprof.model.game.WeaponFlag;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.spawn.ProfileIds;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.profile.spawn.Stock;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.value.IntValue;
import aiprof.model.workspace.Lookup;
import aiprof.model.workspace.Scope;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Describes a placed character, and the parts that it is made of. */
final class SpawnDescription {
    private SpawnDescription() {}

    static List<Section> of(Spawn spawn, Scope scope) {
        Lookup<CharacterClass> owner =
                lookUp(spawn.characterClass().given(), name -> scope.named(CharacterClass.class, name));
        Lookup<Weapon> weapon = lookUp(spawn.weaponName(), name -> scope.named(Weapon.class, name));
        ProfileIds ids = spawn.profileIds();
        Lookup<CombatProfile> combat = lookUp(idOf(ids.combatId()), scope::combatProfile);
        Lookup<MeleeProfile> melee = lookUp(idOf(ids.meleeId()), scope::meleeProfile);
        double health = owner.found().map(found -> found.health().orNaN()).orElse(Double.NaN)
                + spawn.additionalHealth().orNaN();
        Section character = Section.facts("Character")
                .row("Class", plain(spawn.characterClass()) + status(owner))
                .row(
                        "Health",
                        Phrases.number(Math.max(1, health)) + " (its class's, plus " + plain(spawn.additionalHealth())
                                + ")")
                .row(
                        "Weapon",
                        spawn.weaponName()
                                .map(name -> name + status(weapon) + ammunition(spawn, weapon))
                                .orElse("none"));
        weapon.found()
                .flatMap(found -> found.firingModes().stream().findFirst())
                .ifPresent(mode -> character.row("Fires", WeaponDescription.distances(mode)));
        character
                .row("Combat profile", withName(ids.combatId(), combat))
                .row("Melee profile", ids.meleeId().is(-1) ? "none" : withName(ids.meleeId(), melee))
                .row("Team", plain(spawn.team()))
                .row("Flags", orNone(spawn.flags()))
                .row("Job", plain(spawn.job().type()))
                .row(
                        "Alert",
                        "starts at " + plain(spawn.alert().initial()) + ", and pursues from "
                                + plain(spawn.alert().investigate()));
        return Stream.concat(Stream.of(character), combat.found().map(CombatDescription::ranges).stream())
                .toList();
    }

    private static String ammunition(Spawn spawn, Lookup<Weapon> weapon) {
        if (spawn.flags().has(SpawnFlag.InfiniteAmmo)) {
            return ", with endless ammunition";
        }
        boolean cells = weapon.found()
                .filter(found -> found.flags().has(WeaponFlag.UsesCells))
                .isPresent();
        Stock spares =
                cells ? spawn.inventory().energyCell() : spawn.inventory().ammo();
        return ", " + plain(spawn.ammoPercentage()) + "% loaded, spare clips: " + plain(spares.use());
    }

    private static String withName(IntValue id, Lookup<? extends Profile> target) {
        return plain(id)
                + target.found().map(profile -> ", " + profile.displayName()).orElse(status(target));
    }

    private static String status(Lookup<?> target) {
        if (target.exists()) {
            return "";
        }
        return target.isAbsent() ? " (does not exist)" : " (not supplied)";
    }

    private static Optional<Integer> idOf(IntValue id) {
        return id.isKnown() ? Optional.of(id.get()) : Optional.empty();
    }

    private static <K, T> Lookup<T> lookUp(Optional<K> key, Function<K, Lookup<T>> finder) {
        return key.map(finder).orElse(Lookup.without(Lookup.Outcome.UNKNOWN));
    }
}
