package aiprof.validators.rules.weapons;

import aiprof.model.field.FloatValue;
import aiprof.model.field.Located;
import aiprof.model.mechanics.particle.EmitterSpec;
import aiprof.model.mechanics.particle.ParticleAction;
import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.FiringModeParticleTrace;
import aiprof.validators.rule.facts.UsableFiringModes;
import org.jspecify.annotations.Nullable;

/** Compares the ballistic arc that an AI aims for with the shot's real trajectory. */
public final class BallisticArc implements Rule {
    private static final double TOLERANCE = 0.1;
    private static final double TYPICAL_DISTANCE = 200;
    private static final double PELVIS_HEIGHT = 9;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (WeaponClass weapon : workspace.profiles(WeaponClass.class)) {
            for (FiringMode mode : UsableFiringModes.inUse(weapon)) {
                if (hasNoSolution(mode)) {
                    collector
                            .error(
                                    mode.projectileGravity(),
                                    "ProjectileGravity is 0 while ProjectileSpeed is %s. The AI never finds an arc, so it holds fire and keeps advancing.",
                                    mode.projectileSpeed())
                            .alsoAt(mode.projectileSpeed(), "above 0, this makes the AI lob its shots")
                            .help("Write the projectile's gravity, or set ProjectileSpeed to 0 for a straight shot.");
                }
            }
        }
        for (FiringModeParticleTrace trace : FiringModeParticleTrace.all(workspace)) {
            trace.steadyProjectile()
                    .filter(projectile -> !hasNoSolution(trace.mode()))
                    .ifPresent(projectile -> compare(trace, projectile, workspace, collector));
        }
    }

    private static boolean hasNoSolution(FiringMode mode) {
        return mode.projectileSpeed().isAbove(0) && mode.projectileGravity().is(0);
    }

    private static void compare(
            FiringModeParticleTrace trace, EmitterSpec projectile, Workspace workspace, FindingCollector collector) {
        FiringMode mode = trace.mode();
        ParticleSpec shot = projectile.child();
        double speed = projectile.speed().mean();
        Located gravitySource = FiringModeParticleTrace.valueOf(
                shot.gravityActions().findFirst().map(ParticleAction::source).orElse(null));
        if (mode.projectileSpeed().isAbove(0)) {
            compare(
                    trace,
                    mode.projectileSpeed(),
                    speed,
                    FiringModeParticleTrace.valueOf(projectile.speedSource()),
                    workspace,
                    collector);
            compare(trace, mode.projectileGravity(), shot.gravity(), gravitySource, workspace, collector);
            return;
        }
        double seconds = TYPICAL_DISTANCE / speed;
        double drop = shot.gravity() * ParticleSpec.GRAVITY * seconds * seconds / 2;
        if (mode.projectileSpeed().isAtMost(0) && drop > PELVIS_HEIGHT) {
            trace.blame(workspace, mode.projectileSpeed(), gravitySource)
                    .ifPresent(place -> collector
                            .warning(
                                    place,
                                    "The AI aims %s straight, but its projectile falls %s units on the way to a target 200 away.",
                                    trace.weapon(),
                                    drop)
                            .help(
                                    "Set the weapon's ProjectileSpeed to %s and its ProjectileGravity to %s.",
                                    speed, shot.gravity()));
        }
    }

    private static void compare(
            FiringModeParticleTrace trace,
            FloatValue believed,
            double real,
            @Nullable Located source,
            Workspace workspace,
            FindingCollector collector) {
        if (Math.abs(believed.orNaN() - real) > TOLERANCE * Math.abs(real)) {
            boolean landsShort = believed.isAbove(real) == believed.tag().equals("ProjectileSpeed");
            trace.blame(workspace, believed, source).ifPresent(place -> {
                FindingBuilder builder = collector
                        .warning(
                                place,
                                "%s of %s is %s, but its projectile really has %s. Lobbed shots land %s.",
                                believed.tag(),
                                trace.weapon(),
                                believed,
                                real,
                                landsShort ? "short" : "long")
                        .help(
                                real == 0
                                        ? "Set the weapon's ProjectileSpeed to 0, for a straight shot."
                                        : "Set the weapon's " + believed.tag() + " to " + NumberText.figure(real)
                                                + ", unless it should miss.");
                if (source != null) {
                    builder.alsoAt(
                            trace.weaponInMod() ? source : believed,
                            trace.weaponInMod() ? "the true value" : "what the AI believes");
                }
            });
        }
    }
}
