package aiprof.validators.rules.weapons;

import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.weapon.Damage;
import aiprof.model.weapon.Effect;
import aiprof.model.weapon.Emission;
import aiprof.model.weapon.Projectile;
import aiprof.model.workspace.Workspace;
import aiprof.validators.facts.Shot;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports a blast radius larger than the distance that the shooter keeps from its target. */
public final class OwnBlast implements Rule {

    @Override
    public String id() {
        return "own-blast";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        for (Shot shot : Shot.all(workspace)) {
            FiringMode mode = shot.mode();
            double radius = shot.firing()
                    .shot()
                    .map(emission -> widestBlast(emission.projectile(), new HashSet<>()))
                    .orElse(0.0);
            if (shot.weaponInMod() && Math.max(0, mode.keptDistance()) < radius) {
                reporter.warning(
                                mode.minShootingDistance(),
                                "The blast of %s has a radius of %s and hurts its shooter, but with MinShootingDistance %s the AI fires from as near as %s.",
                                shot.weapon(),
                                radius,
                                mode.minShootingDistance(),
                                mode.keptDistance())
                        .help(
                                "The distance acts at half its value: write at least %s, or set the blast's SelfImmune to 1.",
                                Math.ceil(2 * radius));
            }
        }
    }

    private static double widestBlast(Projectile projectile, Set<String> visited) {
        double widest = 0;
        for (Effect effect : visited.add(projectile.name()) ? projectile.effects() : List.<Effect>of()) {
            for (Damage damage : effect.damages()) {
                Damage.Blast blast = damage.blast();
                if (blast != null && !damage.sparesShooter() && damage.points().mean() > 0) {
                    widest = Math.max(widest, blast.radius());
                }
            }
            for (Emission emission : effect.emissions()) {
                widest = Math.max(widest, widestBlast(emission.projectile(), visited));
            }
        }
        return widest;
    }
}
