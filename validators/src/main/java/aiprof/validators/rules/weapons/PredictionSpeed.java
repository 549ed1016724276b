package aiprof.validators.rules.weapons;

import aiprof.model.field.FloatValue;
import aiprof.model.field.Located;
import aiprof.model.mechanics.particle.EmitterSpec;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.FiringModeParticleTrace;
import aiprof.validators.rule.facts.UsableFiringModes;
import java.util.List;

/** Compares the projectile speed that an AI uses to lead its target with the real speed. */
public final class PredictionSpeed implements Rule {
    private static final double LEAST_RATIO = 0.8;
    private static final double MOST_RATIO = 1.25;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (WeaponClass weapon : workspace.profiles(WeaponClass.class)) {
            for (FiringMode mode : UsableFiringModes.inUse(weapon)) {
                FloatValue speed = mode.predictionSpeed();
                if (speed.isAtMost(0)) {
                    String effect = speed.is(0)
                            ? "The game divides by it, so the AI aims at no real point once its target moves"
                            : "The AI aims behind a moving target";
                    collector
                            .error(speed, "PredictionSpeed is %s. %s.", speed, effect)
                            .help("Write the projectile's speed in units a second. A pistol bullet has about 1200.");
                }
            }
        }
        for (FiringModeParticleTrace trace : FiringModeParticleTrace.all(workspace)) {
            trace.steadyProjectile().ifPresent(projectile -> compare(trace, projectile, workspace, collector));
            List<String> missing = trace.firing().missing().stream()
                    .filter(name -> !name.equals(
                            trace.firing().attachment().particleClass().or("")))
                    .map(EnglishWords::quote)
                    .toList();
            if (trace.weaponInMod() && trace.firing().shot().isEmpty() && !missing.isEmpty()) {
                collector.notChecked(
                        trace.mode().predictionSpeed(),
                        "The aim of %s was not compared with its projectile, because the particle %s was not found.",
                        trace.weapon(),
                        missing.get(0));
            }
        }
    }

    private static void compare(
            FiringModeParticleTrace trace, EmitterSpec projectile, Workspace workspace, FindingCollector collector) {
        FloatValue believed = trace.mode().predictionSpeed();
        double real = projectile.speed().mean();
        double ratio = believed.orNaN() / real;
        if (!believed.isAbove(0) || (ratio >= LEAST_RATIO && ratio <= MOST_RATIO)) {
            return;
        }
        Located source = FiringModeParticleTrace.valueOf(projectile.speedSource());
        trace.blame(workspace, believed, source).ifPresent(place -> {
            FindingBuilder builder = collector
                    .warning(
                            place,
                            "PredictionSpeed of %s is %s, but its projectile %s flies at %s. Shots pass %s a moving target.",
                            trace.weapon(),
                            believed,
                            EnglishWords.quote(projectile.child().name()),
                            real,
                            ratio < 1 ? "ahead of" : "behind")
                    .help("Set the weapon's PredictionSpeed to %s.", real);
            if (!trace.weaponInMod()) {
                builder.alsoAt(believed, "the speed that the AI leads by");
            } else if (source != null) {
                builder.alsoAt(source, "the true speed").unsafeFix(believed, NumberText.figure(real));
            }
        });
    }
}
