package aiprof.validators.rules.weapons;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.weapon.RecoilSettings;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Reports recoil that never decays. */
public final class EndlessRecoil extends ProfileRule<WeaponClass> {
    @Override
    protected void check(WeaponClass weapon, ReferenceScope scope, FindingCollector collector) {
        RecoilSettings recoil = weapon.recoil();
        FloatValue factor = recoil.factor();
        if (!recoil.base().isAbove(0) || !factor.isAtMost(1)) {
            return;
        }
        FindingBuilder finding;
        if (factor.isBelow(0)) {
            finding = collector.warning(factor, "The recoil's Factor is %s, so a kick ends after one frame.", factor);
        } else if (recoil.max().isAbove(0)) {
            finding = collector.error(
                    factor,
                    "The recoil's Factor is %s, so a kick never dies down. After one shot the gun sticks at its highest pitch.",
                    factor);
        } else {
            finding = collector.warning(
                    factor,
                    "The recoil's Factor is %s, so a kick never dies down. An AI's barrel stays level only while Max is 0.",
                    factor);
        }
        finding.alsoAt(recoil.base(), "the kick of each shot")
                .help("The kick is divided by Factor on each frame: write more than 1, such as 2.");
    }
}
