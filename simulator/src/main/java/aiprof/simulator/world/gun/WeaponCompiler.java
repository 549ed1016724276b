package aiprof.simulator.world.gun;

import aiprof.model.mechanics.weapon.DamageAction;
import aiprof.model.mechanics.weapon.MuzzleTransform;
import aiprof.model.mechanics.weapon.MuzzleTransform.Triple;
import aiprof.model.mechanics.weapon.ParticleEffect;
import aiprof.model.mechanics.weapon.ProjectileEmission;
import aiprof.model.mechanics.weapon.ProjectileMotion;
import aiprof.model.mechanics.weapon.RandomQuantity;
import aiprof.model.mechanics.weapon.TriggerPullEffects;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.FiringModeFlag;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.profile.weapon.WeaponParticle;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.ReferenceScope;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.aim.AimToleranceSpec;
import aiprof.simulator.world.aim.Ballistics;
import aiprof.simulator.world.aim.RecoilSpec;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.assumption.UsedAssumptions;
import org.jspecify.annotations.Nullable;

/** Turns a weapon class and its particles into a {@link WeaponSpec}. */
final class WeaponCompiler {
    private static final double TURN_RADIANS = Math.toRadians(6);
    private static final double ASSUMED_SHOT_SECONDS = 5;
    private static final Triple FORWARD = new Triple(1, 0, 0);
    private static final Triple NO_OFFSET = new Triple(0, 0, 0);

    private final WeaponClass weapon;
    private final ReferenceScope particles;
    private final Assumptions assumptions;

    WeaponCompiler(WeaponClass weapon, ReferenceScope particles, Assumptions assumptions) {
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
                ProfileValueReader.flags(weapon.flags(), WeaponFlag.class),
                ProfileValueReader.count(weapon.maxShots()),
                SimMath.clamp(TURN_RADIANS * weapon.mouseSensitivity().or(1), 0, Math.PI / 2),
                new RecoilSpec(
                        recoil.base().or(0),
                        recoil.max().or(0),
                        recoil.factor().or(0),
                        recoil.returnSpeed().or(0),
                        recoil.firingReturnSpeed().or(0)),
                ProfileValueReader.count(weapon.pauseBeforeReload()),
                weapon.reloadAnimationType()
                        .constant()
                        .filter(type -> type != AnimationType.None)
                        .orElse(null),
                ProfileValueReader.count(weapon.pauseAfterReload()),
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

    private FiringModeSpec mode(int index) {
        FiringMode mode = weapon.firingModes().get(index);
        double maxDistance = mode.maxShootingDistance().or(0);
        return new FiringModeSpec(
                index,
                mode.predictionSpeed().orNaN(),
                new Ballistics(
                        mode.projectileSpeed().or(0), mode.projectileGravity().or(0) * ProjectileMotion.GRAVITY),
                new AimToleranceSpec(
                        mode.aimRadius().or(0), mode.maxInaccuracyAngle().or(0)),
                mode.minShootingDistance().or(0),
                maxDistance == 0 ? Double.POSITIVE_INFINITY : maxDistance,
                mode.aiSoundRadius().or(0),
                ProfileValueReader.count(mode.skillIndex()),
                !mode.flags().has(FiringModeFlag.NoWildShots),
                ProfileValueReader.count(mode.fightTimer()),
                weapon.firingModeCount().isAtMost(index) ? null : discharge(mode, index));
    }

    private @Nullable FiringModeEffects discharge(FiringMode mode, int index) {
        TriggerPullEffects triggerPullEffects =
                TriggerPullEffects.of(weapon, index, particles).orElse(null);
        if (triggerPullEffects == null) {
            return null;
        }
        UsedAssumptions usedAssumptions = assumptions.usedAssumptions();
        if (!triggerPullEffects.effect().isHarmful()
                && !triggerPullEffects.missing().isEmpty()) {
            triggerPullEffects = new TriggerPullEffects(
                    triggerPullEffects.attachment(),
                    ParticleEffect.emitting(assumedShot(mode, usedAssumptions)),
                    triggerPullEffects.missing());
        }
        WeaponParticle attachment = triggerPullEffects.attachment();
        MuzzleTransform muzzle = MuzzleTransform.of(attachment);
        Triple offset = inAim(muzzle.offset().minus(Triple.of(mode.muzzleOffset())), mode);
        return new FiringModeEffects(
                attachment.usedAmmo().get(),
                ProfileValueReader.count(attachment.shotDelay()),
                ProfileValueReader.count(attachment.delayBeforeFiring()),
                ProfileValueReader.count(attachment.activeFrames()),
                Double.isFinite(offset.length()) ? offset : NO_OFFSET,
                unit(inAim(muzzle.barrel(), mode)),
                triggerPullEffects.effect(),
                triggerPullEffects.shot().orElse(null),
                usedAssumptions);
    }

    /** Ignores the AI's prediction speed, since flying at that speed would hide an error in that field. */
    private ProjectileEmission assumedShot(FiringMode mode, UsedAssumptions usedAssumptions) {
        boolean lobbed = mode.projectileSpeed().isAbove(0);
        var damage = new DamageAction(
                RandomQuantity.of(usedAssumptions.get(Assumption.SHOT_DAMAGE)),
                RandomQuantity.ZERO,
                RandomQuantity.ZERO,
                0,
                true,
                null);
        return ProjectileEmission.single(
                weapon.displayName(),
                lobbed ? mode.projectileSpeed().get() : usedAssumptions.get(Assumption.SHOT_SPEED),
                ProjectileMotion.plain(
                        ASSUMED_SHOT_SECONDS,
                        lobbed ? mode.projectileGravity().or(0) : 0,
                        ProjectileMotion.Steering.NONE,
                        0),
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
