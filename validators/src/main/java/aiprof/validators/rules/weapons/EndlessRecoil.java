package aiprof.validators.rules.weapons;

import aiprof.model.profile.weapon.Recoil;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;

/** Reports recoil that never decays. */
public final class EndlessRecoil extends ProfileRule<Weapon> {

    public EndlessRecoil() {
        super("endless-recoil", Weapon.class);
    }

    @Override
    protected void check(Weapon weapon, Scope scope, Reporter reporter) {
        Recoil recoil = weapon.recoil();
        if (recoil.base().isAbove(0) && recoil.factor().isAtMost(1)) {
            reporter.error(
                            recoil.factor(),
                            "The recoil's Factor is %s, so a kick never dies down. After one shot the gun sticks at its highest pitch.",
                            recoil.factor())
                    .alsoAt(recoil.base(), "the kick of each shot")
                    .help("The kick is divided by Factor on each frame: write more than 1, such as 2.");
        }
    }
}
