package aiprof.validators.rules.weapons;

import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.tree.Located;
import aiprof.model.value.FloatValue;
import aiprof.model.weapon.Emission;
import aiprof.model.weapon.Flight;
import aiprof.model.workspace.Workspace;
import aiprof.validators.facts.FiringModes;
import aiprof.validators.facts.Shot;
import aiprof.validators.rule.Draft;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.Wording;
import org.jspecify.annotations.Nullable;

/** Compares the ballistic arc that an AI aims for with the shot's real trajectory. */
public final class BallisticArc implements Rule {
    private static final double TOLERANCE = 0.1;
    private static final double TYPICAL_DISTANCE = 200;
    private static final double PELVIS_HEIGHT = 9;

    @Override
    public String id() {
        return "ballistic-arc";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        for (Weapon weapon : workspace.profiles(Weapon.class)) {
            for (FiringMode mode : FiringModes.inUse(weapon)) {
                if (hasNoSolution(mode)) {
                    reporter.error(
                                    mode.projectileGravity(),
                                    "ProjectileGravity is 0 while ProjectileSpeed is %s. The AI never finds an arc, so it holds fire and keeps advancing.",
                                    mode.projectileSpeed())
                            .alsoAt(mode.projectileSpeed(), "above 0, this makes the AI lob its shots")
                            .help("Write the projectile's gravity, or set ProjectileSpeed to 0 for a straight shot.");
                }
            }
        }
        for (Shot shot : Shot.all(workspace)) {
            shot.steadyProjectile()
                    .filter(projectile -> !hasNoSolution(shot.mode()))
                    .ifPresent(projectile -> compare(shot, projectile, workspace, reporter));
        }
    }

    private static boolean hasNoSolution(FiringMode mode) {
        return mode.projectileSpeed().isAbove(0) && mode.projectileGravity().is(0);
    }

    private static void compare(Shot shot, Emission projectile, Workspace workspace, Reporter reporter) {
        FiringMode mode = shot.mode();
        Flight flight = projectile.projectile().flight();
        double speed = projectile.speed().mean();
        Located gravitySource = Shot.valueOf(flight.gravitySource());
        if (mode.projectileSpeed().isAbove(0)) {
            compare(shot, mode.projectileSpeed(), speed, Shot.valueOf(projectile.speedSource()), workspace, reporter);
            compare(shot, mode.projectileGravity(), flight.gravity(), gravitySource, workspace, reporter);
            return;
        }
        double seconds = TYPICAL_DISTANCE / speed;
        double drop = flight.gravity() * Flight.GRAVITY * seconds * seconds / 2;
        if (mode.projectileSpeed().isAtMost(0) && drop > PELVIS_HEIGHT) {
            shot.blame(workspace, mode.projectileSpeed(), gravitySource)
                    .ifPresent(place -> reporter.warning(
                                    place,
                                    "The AI aims %s straight, but its projectile falls %s units on the way to a target 200 away.",
                                    shot.weapon(),
                                    drop)
                            .help(
                                    "Set the weapon's ProjectileSpeed to %s and its ProjectileGravity to %s.",
                                    speed, flight.gravity()));
        }
    }

    private static void compare(
            Shot shot,
            FloatValue believed,
            double real,
            @Nullable Located source,
            Workspace workspace,
            Reporter reporter) {
        if (Math.abs(believed.orNaN() - real) > TOLERANCE * Math.abs(real)) {
            boolean landsShort = believed.isAbove(real) == believed.tag().equals("ProjectileSpeed");
            shot.blame(workspace, believed, source).ifPresent(place -> {
                Draft draft = reporter.warning(
                                place,
                                "%s of %s is %s, but its projectile really has %s. Lobbed shots land %s.",
                                believed.tag(),
                                shot.weapon(),
                                believed,
                                real,
                                landsShort ? "short" : "long")
                        .help(
                                real == 0
                                        ? "Set the weapon's ProjectileSpeed to 0, for a straight shot."
                                        : "Set the weapon's " + believed.tag() + " to " + Wording.figure(real)
                                                + ", unless it should miss.");
                if (source != null) {
                    draft.alsoAt(
                            shot.weaponInMod() ? source : believed,
                            shot.weaponInMod() ? "the true value" : "what the AI believes");
                }
            });
        }
    }
}
