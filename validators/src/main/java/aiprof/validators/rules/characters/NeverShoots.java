package aiprof.validators.rules.characters;

import aiprof.model.field.TextValue;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.mechanics.weapon.FiringDistances;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.MessageValueFormatter;
import aiprof.validators.rule.facts.CombatBehaviorGroup;

/** Reports a weapon that is never fired under its owner's combat profile. */
public final class NeverShoots extends CharacterRule {
    @Override
    protected void check(CharacterWithProfiles loadout, FindingCollector collector) {
        WeaponClass weapon = loadout.weapon().found().orElse(null);
        AttackAbilities abilities = AttackAbilities.of(loadout).orElse(null);
        if (weapon == null || abilities == null || abilities.canShoot() || abilities.isHarmless()) {
            return;
        }
        CombatProfile combat = abilities.combat();
        TextValue name = loadout.spawn().weapon();
        if (CombatBehaviorGroup.SHOOTING.isAbsentFrom(combat)) {
            collector
                    .note(
                            name,
                            "%s is never fired, because no behaviour of the combat profile %s shoots.",
                            weapon,
                            combat)
                    .alsoAt(combat.behaviors(), "the behaviours")
                    .help("If it should be, use a profile with HoldAndFire or FiringCharge.")
                    .oncePerFile();
        } else {
            abilities
                    .firingDistances()
                    .ifPresent(distances -> collector
                            .warning(
                                    name,
                                    "%s is never fired. An AI fires it %s, and at those distances no behaviour of the combat profile %s shoots.",
                                    weapon,
                                    describe(distances),
                                    combat)
                            .alsoAt(combat.combat(), "the ranges")
                            .help("Change the profile's ranges or behaviours, or the weapon's shooting distances.")
                            .oncePerFile());
        }
    }

    private static String describe(FiringDistances distances) {
        return Double.isInfinite(distances.farthest())
                ? MessageValueFormatter.fill("from %s units out", distances.nearest())
                : MessageValueFormatter.fill("from %s to %s units", distances.nearest(), distances.farthest());
    }
}
