package aiprof.validators.rules.characters;

import aiprof.model.game.CombatBehavior;
import aiprof.model.game.MeleeOverride;
import aiprof.model.game.NoGunBehavior;
import aiprof.model.game.SpawnFlag;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.combat.CombatSettings;
import aiprof.model.profile.combat.RangeBehaviors;
import aiprof.model.value.EnumValue;
import aiprof.model.weapon.Reach;
import aiprof.validators.facts.Behaviors;
import aiprof.validators.facts.FiringModes;
import aiprof.validators.facts.Loadout;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The ways in which a character can attack. Anything unknown counts as possible. */
record Abilities(Loadout loadout, CombatProfile combat) {
    static Optional<Abilities> of(Loadout loadout) {
        return loadout.combat()
                .found()
                .filter(combat -> !loadout.spawn().flags().has(SpawnFlag.NonCombatant))
                .map(combat -> new Abilities(loadout, combat));
    }

    boolean isHarmless() {
        return !canShoot() && !canMelee() && Behaviors.POWERS.isAbsentFrom(combat);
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
        if (loadout.spawn().profileIds().meleeId().is(Loadout.NO_MELEE)) {
            return false;
        }
        CombatSettings settings = combat.combat();
        boolean onlyRetreats = settings.noGunBehavior().is(NoGunBehavior.Retreat)
                && settings.meleeOverride().isIn(Set.of(MeleeOverride.None, MeleeOverride.Cancelled));
        // Any armed AI with no line of fire closes in and may strike.
        return !Behaviors.HAND_TO_HAND.isAbsentFrom(combat)
                || !Behaviors.BARABAS.isAbsentFrom(combat)
                || !loadout.isUnarmed()
                || (!Behaviors.GUNFIGHT.isAbsentFrom(combat) && !onlyRetreats);
    }

    /** The distances at which the weapon is fired; empty if the weapon's own settings allow none. */
    Optional<Reach> reach() {
        return loadout.weapon()
                .found()
                .flatMap(FiringModes::primary)
                .map(Reach::new)
                .filter(reach -> reach.nearest() < reach.farthest());
    }

    private boolean shootsBetween(double from, double to, List<EnumValue<CombatBehavior>> slots) {
        boolean outOfReach = reach().filter(reach -> reach.nearest() >= to || reach.farthest() <= from)
                .isPresent();
        return !outOfReach
                && slots.stream().anyMatch(slot -> slot.constant().isEmpty() || Behaviors.SHOOTING.has(slot));
    }
}
