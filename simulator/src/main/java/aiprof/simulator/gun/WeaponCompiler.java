package aiprof.simulator.gun;

import aiprof.model.game.AnimationType;
import aiprof.model.game.FiringModeFlag;
import aiprof.model.game.WeaponFlag;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.profile.weapon.WeaponParticle;
import aiprof.model.source.UsageException;
import aiprof.model.weapon.Damage;
import aiprof.model.weapon.Effect;
import aiprof.model.weapon.Emission;
import aiprof.model.weapon.Firing;
import aiprof.model.weapon.Flight;
import aiprof.model.weapon.Muzzle;
import aiprof.model.weapon.Muzzle.Triple;
import aiprof.model.weapon.Quantity;
import aiprof.model.workspace.Scope;
import aiprof.simulator.aim.Ballistics;
import aiprof.simulator.aim.RecoilSpec;
import aiprof.simulator.aim.TriggerSpec;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.assumed.Premises;
import aiprof.simulator.core.Numbers;
import org.jspecify.annotations.Nullable;

/** Turns a weapon class and its particles into a {@link WeaponSpec}. */
final class WeaponCompiler {
    private static final double TURN_RADIANS = Math.toRadians(6);
    private static final double ASSUMED_SHOT_SECONDS = 5;
    private static final Triple FORWARD = new Triple(1, 0, 0);
    private static final Triple NO_OFFSET = new Triple(0, 0, 0);

    private final Weapon weapon;
    private final Scope particles;
    private final Assumptions assumptions;

    WeaponCompiler(Weapon weapon, Scope particles, Assumptions assumptions) {
        this.weapon = weapon;
        this.particles = particles;
        this.assumptions = assumptions;
    }

    WeaponSpec compile() {
        if (weapon.firingModes().isEmpty()) {
            throw new UsageException("The weapon '" + weapon.displayName() + "' has no firing mode.");
        }
        var recoil = weapon.recoil();
        boolean secondaryFire = weapon.flags().has(WeaponFlag.SecondaryFire)
                && weapon.firingModes().size() > 1;
        return new WeaponSpec(
                weapon.displayName(),
                Fields.flags(weapon.flags(), WeaponFlag.class),
                Fields.count(weapon.maxShots()),
                Numbers.clamp(TURN_RADIANS * weapon.mouseSensitivity().or(1), 0, Math.PI / 2),
                new RecoilSpec(
                        recoil.base().or(0),
                        recoil.max().or(0),
                        recoil.factor().or(0),
                        recoil.returnSpeed().or(0),
                        recoil.firingReturnSpeed().or(0)),
                Fields.count(weapon.pauseBeforeReload()),
                weapon.reloadAnimationType()
                        .constant()
                        .filter(type -> type != AnimationType.None)
                        .orElse(null),
                Fields.count(weapon.pauseAfterReload()),
                spread(weapon.firingModes().get(0)),
                mode(0),
                secondaryFire ? mode(1) : null);
    }

    private static WeaponSpec.Spread spread(FiringMode mode) {
        return new WeaponSpec.Spread(
                unit(inAim(Triple.of(mode.direction()), mode)),
                mode.fireSpreadLength().or(0),
                mode.fireSpreadWidth().or(0),
                StrictMath.tan(mode.fireSpreadSkew().or(0)));
    }

    private ModeSpec mode(int index) {
        FiringMode mode = weapon.firingModes().get(index);
        double maxDistance = mode.maxShootingDistance().or(0);
        return new ModeSpec(
                index,
                mode.predictionSpeed().orNaN(),
                new Ballistics(
                        mode.projectileSpeed().or(0), mode.projectileGravity().or(0) * Flight.GRAVITY),
                new TriggerSpec(
                        mode.aimRadius().or(0), mode.maxInaccuracyAngle().or(0)),
                mode.minShootingDistance().or(0),
                maxDistance == 0 ? Double.POSITIVE_INFINITY : maxDistance,
                mode.aiSoundRadius().or(0),
                Fields.count(mode.skillIndex()),
                !mode.flags().has(FiringModeFlag.NoWildShots),
                Fields.count(mode.fightTimer()),
                weapon.firingModeCount().isAtMost(index) ? null : discharge(mode, index));
    }

    private @Nullable Discharge discharge(FiringMode mode, int index) {
        Firing firing = Firing.of(weapon, index, particles).orElse(null);
        if (firing == null) {
            return null;
        }
        Premises premises = assumptions.premises();
        if (!firing.effect().isHarmful() && !firing.missing().isEmpty()) {
            firing = new Firing(firing.attachment(), Effect.emitting(assumedShot(mode, premises)), firing.missing());
        }
        WeaponParticle attachment = firing.attachment();
        Muzzle muzzle = Muzzle.of(attachment);
        Triple offset = inAim(muzzle.offset().minus(Triple.of(mode.muzzleOffset())), mode);
        return new Discharge(
                attachment.usedAmmo().get(),
                Fields.count(attachment.shotDelay()),
                Fields.count(attachment.delayBeforeFiring()),
                Fields.count(attachment.activeFrames()),
                Double.isFinite(offset.length()) ? offset : NO_OFFSET,
                unit(inAim(muzzle.barrel(), mode)),
                firing.effect(),
                firing.shot().orElse(null),
                premises);
    }

    /** Ignores the AI's prediction speed, since flying at that speed would hide an error in that field. */
    private Emission assumedShot(FiringMode mode, Premises premises) {
        boolean lobbed = mode.projectileSpeed().isAbove(0);
        var damage = new Damage(
                Quantity.of(premises.get(Assumption.SHOT_DAMAGE)), Quantity.ZERO, Quantity.ZERO, 0, true, null);
        return Emission.single(
                weapon.displayName(),
                lobbed ? mode.projectileSpeed().get() : premises.get(Assumption.SHOT_SPEED),
                Flight.plain(
                        ASSUMED_SHOT_SECONDS, lobbed ? mode.projectileGravity().or(0) : 0, Flight.Steering.NONE, 0),
                damage);
    }

    /** Converts a vector from weapon space to aim space, using the mode's inverse direction as the AI does. */
    private static Triple inAim(Triple vector, FiringMode mode) {
        boolean usable = FORWARD.rotatedBy(mode.inverseDirection()).length() > 0;
        return usable ? vector.rotatedBy(mode.inverseDirection()) : vector;
    }

    private static Triple unit(Triple direction) {
        Triple unit = direction.times(1 / direction.length());
        return Double.isFinite(unit.length()) ? unit : FORWARD;
    }
}
