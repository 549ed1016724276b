package aiprof.validators.rules.characters;

import aiprof.model.game.MeleeOverride;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.weapon.Weapon;
import aiprof.validators.facts.FiringModes;
import aiprof.validators.facts.Loadout;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.Reporter;

/** {@code MeleeOverride} None turns a weapon's switcher flags off. */
public final class SwitcherDisabled extends CharacterRule {

    public SwitcherDisabled() {
        super("switcher-disabled");
    }

    @Override
    protected void check(Loadout loadout, Reporter reporter) {
        Weapon weapon =
                loadout.weapon().found().filter(FiringModes::hasSwitcher).orElse(null);
        CombatProfile combat = loadout.combat().found().orElse(null);
        if (weapon != null && combat != null && combat.combat().meleeOverride().is(MeleeOverride.None)) {
            reporter.warning(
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
