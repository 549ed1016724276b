package aiprof.validators.rules.characters;

import aiprof.model.game.MeleeOverride;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.value.EnumValue;
import aiprof.validators.facts.Behaviors;
import aiprof.validators.facts.FiringModes;
import aiprof.validators.facts.Loadout;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.Reporter;
import java.util.Set;

/** Reports an ignored melee override: an armed AI uses it only when too close to fire its weapon. */
public final class OverrideIgnored extends CharacterRule {
    private static final Set<MeleeOverride> BY_RANGE =
            Set.of(MeleeOverride.ShortRange, MeleeOverride.MediumRange, MeleeOverride.AlwaysMelee);

    public OverrideIgnored() {
        super("override-ignored");
    }

    @Override
    protected void check(Loadout loadout, Reporter reporter) {
        Weapon weapon = loadout.weapon().found().orElse(null);
        CombatProfile combat = loadout.combat().found().orElse(null);
        if (weapon == null
                || combat == null
                || !combat.combat().meleeOverride().isIn(BY_RANGE)
                || !Behaviors.SHOOTING.has(combat.behaviors().shortRange())) {
            return;
        }
        EnumValue<MeleeOverride> override = combat.combat().meleeOverride();
        FiringModes.primary(weapon)
                .map(FiringMode::minShootingDistance)
                .filter(least -> least.isAtMost(0))
                .ifPresent(least -> reporter.note(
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
