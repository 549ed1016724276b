package aiprof.validators.rules.weapons;

import aiprof.model.profile.weapon.RecoilSettings;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Reports recoil that never decays. */
public final class EndlessRecoil extends ProfileRule<WeaponClass> {

    public EndlessRecoil() {
        super("endless-recoil", WeaponClass.class);
    }

    @Override
    protected void check(WeaponClass weapon, ReferenceScope scope, FindingCollector findingCollector) {
        RecoilSettings recoil = weapon.recoil();
        if (recoil.base().isAbove(0) && recoil.factor().isAtMost(1)) {
            findingCollector
                    .error(
                            recoil.factor(),
                            "The recoil's Factor is %s, so a kick never dies down. After one shot the gun sticks at its highest pitch.",
                            recoil.factor())
                    .alsoAt(recoil.base(), "the kick of each shot")
                    .help("The kick is divided by Factor on each frame: write more than 1, such as 2.");
        }
    }
}
