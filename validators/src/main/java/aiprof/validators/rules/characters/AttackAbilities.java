package aiprof.validators.rules.characters;

import aiprof.model.field.EnumValue;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.mechanics.weapon.FiringDistances;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.combat.CombatSettings;
import aiprof.model.profile.combat.RangeBehaviors;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.profile.game.MeleeOverride;
import aiprof.model.profile.game.NoGunBehavior;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.validators.rule.facts.CombatBehaviorGroup;
import aiprof.validators.rule.facts.UsableFiringModes;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The ways in which a character can attack. Anything unknown counts as possible. */
record AttackAbilities(CharacterWithProfiles loadout, CombatProfile combat) {
    static Optional<AttackAbilities> of(CharacterWithProfiles loadout) {
        return loadout.combat()
                .found()
                .filter(combat -> !loadout.spawn().flags().has(SpawnFlag.NonCombatant))
                .map(combat -> new AttackAbilities(loadout, combat));
    }

    boolean isHarmless() {
        return !canShoot() && !canMelee() && CombatBehaviorGroup.POWERS.isAbsentFrom(combat);
    }

    /** Whether some range slot has a shooting behaviour at a distance at which the AI fires the weapon. */
    boolean canShoot() {
        if (loadout.isUnarmed()) {
            return false;
        }
        RangeBehaviors slots = combat.behaviors();
        double near = combat.combat().shortRange().orNaN();
        double far = Math.max(near, combat.combat().mediumRange().orNaN());
        return shootsBetween(0, near, List.of(slots.shortRange()))
                || shootsBetween(near, far, List.of(slots.mediumRange(), slots.mediumRetreat()))
                || shootsBetween(far, Double.POSITIVE_INFINITY, List.of(slots.longRange(), slots.longRetreat()));
    }

    boolean canMelee() {
        if (loadout.spawn().profileIds().meleeId().is(CharacterWithProfiles.NO_MELEE)) {
            return false;
        }
        CombatSettings settings = combat.combat();
        boolean onlyRetreats = settings.noGunBehavior().is(NoGunBehavior.Retreat)
                && settings.meleeOverride().isIn(Set.of(MeleeOverride.None, MeleeOverride.Cancelled));
        // Any armed AI with no line of fire closes in and may strike.
        return !CombatBehaviorGroup.HAND_TO_HAND.isAbsentFrom(combat)
                || !CombatBehaviorGroup.BARABAS.isAbsentFrom(combat)
                || !loadout.isUnarmed()
                || (!CombatBehaviorGroup.GUNFIGHT.isAbsentFrom(combat) && !onlyRetreats);
    }

    /** The distances at which the weapon is fired; empty if the weapon's own settings allow none. */
    Optional<FiringDistances> firingDistances() {
        return loadout.weapon()
                .found()
                .flatMap(UsableFiringModes::primary)
                .map(FiringDistances::new)
                .filter(distances -> distances.nearest() < distances.farthest());
    }

    private boolean shootsBetween(double from, double to, List<EnumValue<CombatBehavior>> slots) {
        boolean outOfReach = firingDistances()
                .filter(distances -> distances.nearest() >= to || distances.farthest() <= from)
                .isPresent();
        return !outOfReach
                && slots.stream().anyMatch(slot -> slot.constant().isEmpty() || CombatBehaviorGroup.SHOOTING.has(slot));
    }
}
