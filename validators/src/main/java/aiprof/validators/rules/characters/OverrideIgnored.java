package aiprof.validators.rules.characters;

import aiprof.model.field.EnumValue;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.MeleeOverride;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.facts.CombatBehaviorGroup;
import aiprof.validators.rule.facts.UsableFiringModes;
import java.util.Set;

/** Reports an ignored melee override: an armed AI uses it only when too close to fire its weapon. */
public final class OverrideIgnored extends CharacterRule {
    private static final Set<MeleeOverride> BY_RANGE =
            Set.of(MeleeOverride.ShortRange, MeleeOverride.MediumRange, MeleeOverride.AlwaysMelee);

    @Override
    protected void check(CharacterWithProfiles loadout, FindingCollector collector) {
        WeaponClass weapon = loadout.weapon().found().orElse(null);
        CombatProfile combat = loadout.combat().found().orElse(null);
        if (weapon == null
                || combat == null
                || !combat.combat().meleeOverride().isIn(BY_RANGE)
                || !CombatBehaviorGroup.SHOOTING.has(combat.behaviors().shortRange())) {
            return;
        }
        EnumValue<MeleeOverride> override = combat.combat().meleeOverride();
        UsableFiringModes.primary(weapon)
                .map(FiringMode::minShootingDistance)
                .filter(least -> least.isAtMost(0))
                .ifPresent(least -> collector
                        .note(
                                loadout.spawn().weapon(),
                                "MeleeOverride %s of %s does nothing while %s is loaded, because its MinShootingDistance is 0. The AI keeps shooting at point-blank range.",
                                override,
                                combat,
                                weapon)
                        .alsoAt(override, "consulted only when unarmed or too close")
                        .help("To make it fight hand to hand up close, set the ShortRange behaviour to Melee.")
                        .oncePerFile());
    }
}
