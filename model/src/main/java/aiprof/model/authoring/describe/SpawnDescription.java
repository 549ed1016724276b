package aiprof.model.authoring.describe;

import static aiprof.model.authoring.describe.DescriptionValueFormatter.orNone;
import static aiprof.model.authoring.describe.DescriptionValueFormatter.plain;

import aiprof.model.field.IntValue;
import aiprof.model.field.Profile;
import aiprof.model.mechanics.fighter.PlayerTeamFinder;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.JobType;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.game.Team;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.level.PatrolPath;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.spawn.BehaviorProfileIds;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.spawn.InventoryAmount;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ReferenceScope;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Describes a placed character, and the parts that it is made of. */
final class SpawnDescription {
    private SpawnDescription() {}

    static List<DescriptionSection> of(CharacterSpawn spawn, ReferenceScope scope) {
        LookupResult<CharacterClass> owner =
                lookUp(spawn.characterClass().given(), name -> scope.named(CharacterClass.class, name));
        LookupResult<WeaponClass> weapon = lookUp(spawn.weaponName(), name -> scope.named(WeaponClass.class, name));
        BehaviorProfileIds ids = spawn.profileIds();
        LookupResult<CombatProfile> combat = lookUp(idOf(ids.combatId()), scope::combatProfile);
        LookupResult<MeleeProfile> melee = lookUp(idOf(ids.meleeId()), scope::meleeProfile);
        double health = owner.found().map(found -> found.health().orNaN()).orElse(Double.NaN)
                + spawn.additionalHealth().orNaN();
        boolean armed = !spawn.weapon().isKnown() || (spawn.weaponName().isPresent() && !weapon.isAbsent());
        DescriptionSection character = DescriptionSection.facts("Character")
                .row("Class", plain(spawn.characterClass()) + status(owner))
                .row(
                        "Health",
                        DescriptionValueFormatter.number(Math.max(1, health)) + " (its class's, plus "
                                + plain(spawn.additionalHealth()) + ")")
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
                .row("Team", plain(spawn.team()) + towardsPlayer(spawn, scope))
                .row("Flags", orNone(spawn.flags()))
                .row(
                        "Job",
                        plain(spawn.job().type())
                                + (spawn.job().type().is(JobType.Patrol)
                                        ? " on path "
                                                + withName(
                                                        spawn.job().patrolPathId(),
                                                        lookUp(
                                                                idOf(spawn.job().patrolPathId()),
                                                                id -> scope.numbered(PatrolPath.class, id)))
                                        : ""))
                .row(
                        "Alert",
                        "starts at " + plain(spawn.alert().initial()) + ", and pursues from "
                                + plain(spawn.alert().investigate()));
        return Stream.concat(
                        Stream.of(character),
                        combat.found().map(profile -> CombatDescription.ranges(profile, armed)).stream())
                .toList();
    }

    private static String towardsPlayer(CharacterSpawn spawn, ReferenceScope scope) {
        Team team = spawn.team().constant().orElse(null);
        if (team == null || spawn.isPlayer()) {
            return "";
        }
        Team player = PlayerTeamFinder.around(spawn, scope.workspace());
        String whom = "the player (" + player + ")";
        if (spawn.flags().has(SpawnFlag.NonCombatant)) {
            return ": never attacks " + whom + ", being a NonCombatant";
        }
        if (team.isHostileTo(player)) {
            return ": attacks " + whom + " on sight";
        }
        return team.isFriendOf(player) ? ": a friend of " + whom : ": leaves " + whom + " alone, until attacked";
    }

    private static String ammunition(CharacterSpawn spawn, LookupResult<WeaponClass> weapon) {
        if (spawn.flags().has(SpawnFlag.InfiniteAmmo)) {
            return ", with endless ammunition";
        }
        boolean cells = weapon.found()
                .filter(found -> found.flags().has(WeaponFlag.UsesCells))
                .isPresent();
        InventoryAmount spares =
                cells ? spawn.inventory().energyCell() : spawn.inventory().ammo();
        return ", " + plain(spawn.ammoPercentage()) + "% loaded, spare clips: " + plain(spares.use());
    }

    private static String withName(IntValue id, LookupResult<? extends Profile> target) {
        return plain(id)
                + target.found().map(profile -> ", " + profile.displayName()).orElse(status(target));
    }

    private static String status(LookupResult<?> target) {
        if (target.exists()) {
            return "";
        }
        return target.isAbsent() ? " (does not exist)" : " (not supplied)";
    }

    private static Optional<Integer> idOf(IntValue id) {
        return id.isKnown() ? Optional.of(id.get()) : Optional.empty();
    }

    private static <K, T> LookupResult<T> lookUp(Optional<K> key, Function<K, LookupResult<T>> finder) {
        return key.map(finder).orElse(LookupResult.without(LookupResult.Outcome.UNKNOWN));
    }
}
