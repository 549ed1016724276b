package aiprof.validators.rules.weapons;

import aiprof.model.mechanics.particle.DamageAction;
import aiprof.model.mechanics.particle.ReachableParticleClasses;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.FiringModeParticleTrace;
import java.util.Objects;

/** Reports a blast radius larger than the distance that the shooter keeps from its target. */
public final class OwnBlast implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (FiringModeParticleTrace trace : FiringModeParticleTrace.all(workspace)) {
            FiringMode mode = trace.mode();
            double radius = trace.firing()
                    .shot()
                    .map(emission -> widestBlast(ReachableParticleClasses.ofEmitted(emission.child())))
                    .orElse(0.0);
            if (trace.weaponInMod() && Math.max(0, mode.keptDistance()) < radius) {
                collector
                        .warning(
                                mode.minShootingDistance(),
                                "The blast of %s has a radius of %s and hurts its shooter, but with MinShootingDistance %s the AI fires from as near as %s.",
                                trace.weapon(),
                                radius,
                                mode.minShootingDistance(),
                                mode.keptDistance())
                        .help(
                                "The distance acts at half its value: write at least %s, or set the blast's SelfImmune to 1.",
                                Math.ceil(2 * radius));
            }
        }
    }

    private static double widestBlast(ReachableParticleClasses chain) {
        return chain.damages().stream()
                .filter(damage -> !damage.sparesShooter() && damage.points().mean() > 0)
                .map(DamageAction::blast)
                .filter(Objects::nonNull)
                .mapToDouble(blast -> blast.radius().mean())
                .max()
                .orElse(0);
    }
}
