package aiprof.validators.rules.weapons;

import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.source.Words;
import aiprof.model.tree.Located;
import aiprof.model.value.FloatValue;
import aiprof.model.weapon.Emission;
import aiprof.model.workspace.Workspace;
import aiprof.validators.facts.FiringModes;
import aiprof.validators.facts.Shot;
import aiprof.validators.rule.Draft;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.Wording;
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
    public void check(Workspace workspace, Reporter reporter) {
        for (Weapon weapon : workspace.profiles(Weapon.class)) {
            for (FiringMode mode : FiringModes.inUse(weapon)) {
                FloatValue speed = mode.predictionSpeed();
                if (speed.isAtMost(0)) {
                    String effect = speed.is(0)
                            ? "The game divides by it, so the AI aims at no real point once its target moves"
                            : "The AI aims behind a moving target";
                    reporter.error(speed, "PredictionSpeed is %s. %s.", speed, effect)
                            .help("Write the projectile's speed in units a second. A pistol bullet has about 1200.");
                }
            }
        }
        for (Shot shot : Shot.all(workspace)) {
            shot.steadyProjectile().ifPresent(projectile -> compare(shot, projectile, workspace, reporter));
            List<String> missing = shot.firing().missing().stream()
                    .filter(name -> !name.equals(
                            shot.firing().attachment().particleClass().or("")))
                    .map(Words::quote)
                    .toList();
            if (shot.weaponInMod() && shot.firing().shot().isEmpty() && !missing.isEmpty()) {
                reporter.notChecked(
                        shot.mode().predictionSpeed(),
                        "The aim of %s was not compared with its projectile, because the particle %s was not found.",
                        shot.weapon(),
                        missing.get(0));
            }
        }
    }

    private static void compare(Shot shot, Emission projectile, Workspace workspace, Reporter reporter) {
        FloatValue believed = shot.mode().predictionSpeed();
        double real = projectile.speed().mean();
        double ratio = believed.orNaN() / real;
        if (!believed.isAbove(0) || (ratio >= LEAST_RATIO && ratio <= MOST_RATIO)) {
            return;
        }
        Located source = Shot.valueOf(projectile.speedSource());
        shot.blame(workspace, believed, source).ifPresent(place -> {
            Draft draft = reporter.warning(
                            place,
                            "PredictionSpeed of %s is %s, but its projectile %s flies at %s. Shots pass %s a moving target.",
                            shot.weapon(),
                            believed,
                            Words.quote(projectile.projectile().name()),
                            real,
                            ratio < 1 ? "ahead of" : "behind")
                    .help("Set the weapon's PredictionSpeed to %s.", real);
            if (!shot.weaponInMod()) {
                draft.alsoAt(believed, "the speed that the AI leads by");
            } else if (source != null) {
                draft.alsoAt(source, "the true speed").unsafeFix(believed, Wording.figure(real));
            }
        });
    }
}
