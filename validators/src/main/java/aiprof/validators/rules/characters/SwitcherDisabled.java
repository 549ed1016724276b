package aiprof.validators.rules.characters;

import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.MeleeOverride;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.facts.UsableFiringModes;

/** {@code MeleeOverride} None turns a weapon's switcher flags off. */
public final class SwitcherDisabled extends CharacterRule {
    @Override
    protected void check(CharacterWithProfiles loadout, FindingCollector collector) {
        WeaponClass weapon =
                loadout.weapon().found().filter(UsableFiringModes::hasSwitcher).orElse(null);
        CombatProfile combat = loadout.combat().found().orElse(null);
        if (weapon != null && combat != null && combat.combat().meleeOverride().is(MeleeOverride.None)) {
            collector
                    .warning(
                            loadout.spawn().weapon(),
                            "%s has a switcher flag, but MeleeOverride None in %s turns that off. The AI never closes in on an enemy that it has stunned or knocked down.",
                            weapon,
                            combat)
                    .alsoAt(combat.combat().meleeOverride(), "this disables switchers")
                    .help("Use a combat profile with another override, such as IfPunched.")
                    .oncePerFile();
        }
    }
}
