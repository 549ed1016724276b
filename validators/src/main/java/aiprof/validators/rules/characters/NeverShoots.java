package aiprof.validators.rules.characters;

import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.value.TextValue;
import aiprof.model.weapon.Reach;
import aiprof.validators.facts.Behaviors;
import aiprof.validators.facts.Loadout;
import aiprof.validators.rule.CharacterRule;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Wording;

/** Reports a weapon that is never fired under its owner's combat profile. */
public final class NeverShoots extends CharacterRule {

    public NeverShoots() {
        super("never-shoots");
    }

    @Override
    protected void check(Loadout loadout, Reporter reporter) {
        Weapon weapon = loadout.weapon().found().orElse(null);
        Abilities abilities = Abilities.of(loadout).orElse(null);
        if (weapon == null || abilities == null || abilities.canShoot() || abilities.isHarmless()) {
            return;
        }
        CombatProfile combat = abilities.combat();
        TextValue name = loadout.spawn().weapon();
        if (Behaviors.SHOOTING.isAbsentFrom(combat)) {
            reporter.note(
                            name,
                            "%s is never fired, because no behaviour of the combat profile %s shoots.",
                            weapon,
                            combat)
                    .alsoAt(combat.behaviors(), "the behaviours")
                    .help("If it should be, use a profile with HoldAndFire or FiringCharge.")
                    .oncePerFile();
        } else {
            abilities
                    .reach()
                    .ifPresent(reach -> reporter.warning(
                                    name,
                                    "%s is never fired. An AI fires it %s, and at those distances no behaviour of the combat profile %s shoots.",
                                    weapon,
                                    describe(reach),
                                    combat)
                            .alsoAt(combat.combat(), "the ranges")
                            .help("Change the profile's ranges or behaviours, or the weapon's shooting distances.")
                            .oncePerFile());
        }
    }

    private static String describe(Reach reach) {
        return Double.isInfinite(reach.farthest())
                ? Wording.fill("from %s units out", reach.nearest())
                : Wording.fill("from %s to %s units", reach.nearest(), reach.farthest());
    }
}
