package aiprof.validators.rule.facts;

import static aiprof.model.profile.game.CombatBehavior.BarabasAdvance;
import static aiprof.model.profile.game.CombatBehavior.BarabasMelee;
import static aiprof.model.profile.game.CombatBehavior.BarabasShoot;
import static aiprof.model.profile.game.CombatBehavior.FiringCharge;
import static aiprof.model.profile.game.CombatBehavior.HoldAndFire;
import static aiprof.model.profile.game.CombatBehavior.Melee;
import static aiprof.model.profile.game.CombatBehavior.MuroThunderbolt;
import static aiprof.model.profile.game.CombatBehavior.MutantMuroMelee;
import static aiprof.model.profile.game.CombatBehavior.None;
import static aiprof.model.profile.game.CombatBehavior.RunForAlarm;
import static aiprof.model.profile.game.CombatBehavior.SuperNinjaAdvance;
import static aiprof.model.profile.game.CombatBehavior.SuperNinjaFireball;
import static aiprof.model.profile.game.CombatBehavior.SuperNinjaMelee;

import aiprof.model.field.EnumValue;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.CombatBehavior;
import java.util.Optional;
import java.util.Set;

/** The families of combat behaviours. */
public enum CombatBehaviorGroup {
    /** The behaviours under which the game's no-gun rules apply. */
    GUNFIGHT(Set.of(None, HoldAndFire, FiringCharge)),
    SHOOTING(Set.of(None, HoldAndFire, FiringCharge, BarabasShoot, BarabasAdvance, RunForAlarm)),
    HAND_TO_HAND(Set.of(Melee, BarabasMelee, SuperNinjaMelee, MutantMuroMelee)),
    /** The behaviours that attack with neither a gun nor a melee profile. */
    POWERS(Set.of(SuperNinjaFireball, MuroThunderbolt)),
    BARABAS(Set.of(BarabasShoot, BarabasAdvance, BarabasMelee)),
    SUPER_NINJA(Set.of(SuperNinjaFireball, SuperNinjaAdvance, SuperNinjaMelee));

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<CombatBehavior> members;

    CombatBehaviorGroup(Set<CombatBehavior> members) {
        this.members = members;
    }

    public boolean has(EnumValue<CombatBehavior> slot) {
        return slot.isIn(members);
    }

    public Optional<EnumValue<CombatBehavior>> firstIn(CombatProfile profile) {
        return profile.behaviors().slots().stream().filter(this::has).findFirst();
    }

    /** Whether it is certain that none of the profile's slots has a behaviour of this group. */
    public boolean isAbsentFrom(CombatProfile profile) {
        return profile.behaviors().slots().stream()
                .allMatch(slot -> slot.constant().isPresent() && !has(slot));
    }
}
