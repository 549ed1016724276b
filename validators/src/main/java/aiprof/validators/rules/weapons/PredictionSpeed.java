package aiprof.validators.rules.weapons;

import aiprof.model.field.FloatValue;
import aiprof.model.field.Located;
import aiprof.model.mechanics.weapon.ProjectileEmission;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.FiringModeTrace;
import aiprof.validators.rule.facts.UsableFiringModes;
import java.util.List;

/** Compares the projectile speed that an AI uses to lead its target with the real speed. */
public final class PredictionSpeed implements Rule {
    private static final double LEAST_RATIO = 0.8;
    private static final double MOST_RATIO = 1.25;

    @Override
    public String id() {
        return "prediction-speed";
    }

    @Override
    public void check(Workspace workspace, FindingCollector findingCollector) {
        for (WeaponClass weapon : workspace.profiles(WeaponClass.class)) {
            for (FiringMode mode : UsableFiringModes.inUse(weapon)) {
                FloatValue speed = mode.predictionSpeed();
                if (speed.isAtMost(0)) {
                    String effect = speed.is(0)
                            ? "The game divides by it, so the AI aims at no real point once its target moves"
                            : "The AI aims behind a moving target";
                    findingCollector
                            .error(speed, "PredictionSpeed is %s. %s.", speed, effect)
                            .help("Write the projectile's speed in units a second. A pistol bullet has about 1200.");
                }
            }
        }
        for (FiringModeTrace firingModeTrace : FiringModeTrace.all(workspace)) {
            firingModeTrace
                    .steadyProjectile()
                    .ifPresent(projectile -> compare(firingModeTrace, projectile, workspace, findingCollector));
            List<String> missing = firingModeTrace.firing().missing().stream()
                    .filter(name -> !name.equals(firingModeTrace
                            .firing()
                            .attachment()
                            .particleClass()
                            .or("")))
                    .filter(name -> !workspace
                            .scopeOf(firingModeTrace.weapon())
                            .named(ParticleClass.class, name)
                            .isAbsent())
                    .map(EnglishWords::quote)
                    .toList();
            if (firingModeTrace.weaponInMod() && firingModeTrace.firing().shot().isEmpty() && !missing.isEmpty()) {
                findingCollector.notChecked(
                        firingModeTrace.mode().predictionSpeed(),
                        "The aim of %s was not compared with its projectile, because the particle %s was not found.",
                        firingModeTrace.weapon(),
                        missing.get(0));
            }
        }
    }

    private static void compare(
            FiringModeTrace firingModeTrace,
            ProjectileEmission projectile,
            Workspace workspace,
            FindingCollector findingCollector) {
        FloatValue believed = firingModeTrace.mode().predictionSpeed();
        double real = projectile.speed().mean();
        double ratio = believed.orNaN() / real;
        if (!believed.isAbove(0) || (ratio >= LEAST_RATIO && ratio <= MOST_RATIO)) {
            return;
        }
        Located source = FiringModeTrace.valueOf(projectile.speedSource());
        firingModeTrace.blame(workspace, believed, source).ifPresent(place -> {
            FindingBuilder findingBuilder = findingCollector
                    .warning(
                            place,
                            "PredictionSpeed of %s is %s, but its projectile %s flies at %s. Shots pass %s a moving target.",
                            firingModeTrace.weapon(),
                            believed,
                            EnglishWords.quote(projectile.projectile().name()),
                            real,
                            ratio < 1 ? "ahead of" : "behind")
                    .help("Set the weapon's PredictionSpeed to %s.", real);
            if (!firingModeTrace.weaponInMod()) {
                findingBuilder.alsoAt(believed, "the speed that the AI leads by");
            } else if (source != null) {
                findingBuilder.alsoAt(source, "the true speed").unsafeFix(believed, NumberText.figure(real));
            }
        });
    }
}
