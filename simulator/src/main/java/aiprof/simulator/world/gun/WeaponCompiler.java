package aiprof.simulator.world.gun;

import aiprof.model.mechanics.particle.DamageAction;
import aiprof.model.mechanics.particle.EmitterSpec;
import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.model.mechanics.particle.RunawayParticleEmitter;
import aiprof.model.mechanics.weapon.FiringModeParticles;
import aiprof.model.mechanics.weapon.MuzzleTransform;
import aiprof.model.mechanics.weapon.MuzzleTransform.Triple;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.FiringModeFlag;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.profile.weapon.WeaponParticle;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.ReferenceScope;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.aim.AimToleranceSpec;
import aiprof.simulator.world.aim.Ballistics;
import aiprof.simulator.world.aim.RecoilSpec;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.assumption.UsedAssumptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a weapon class and its particles into a {@link WeaponSpec}. */
final class WeaponCompiler {
    private static final double TURN_RADIANS = Math.toRadians(6);
    private static final Triple FORWARD = new Triple(1, 0, 0);
    private static final Triple UP = new Triple(0, 0, 1);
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
                weapon.reloadAnimationType().or(AnimationType.None),
                ProfileValueReader.count(weapon.pauseAfterReload()),
                ProfileValueReader.count(weapon.releaseDelay()),
                spread(weapon.firingModes().get(0)),
                mode(0),
                secondaryFire ? mode(1) : null);
    }

    private static WeaponSpec.Spread spread(FiringMode mode) {
        return new WeaponSpec.Spread(
                unit(inAim(Triple.of(mode.direction()), mode), FORWARD),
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
                        mode.projectileSpeed().or(0), mode.projectileGravity().or(0) * ParticleSpec.GRAVITY),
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
        FiringModeParticles pull =
                FiringModeParticles.of(weapon, index, particles).orElse(null);
        if (pull == null) {
            return null;
        }
        pull.flood().ifPresent(this::refuse);
        UsedAssumptions premises = assumptions.usedAssumptions();
        boolean standIn = pull.chain().damages().isEmpty() && !pull.missing().isEmpty();
        List<AttachmentSpec> attachments = new ArrayList<>();
        int first = 0;
        int heldFrames = 0;
        for (FiringModeParticles.Attached attached : pull.triggered()) {
            ParticleSpec particle = attached.particle();
            if (attached.entry() == pull.attachment()) {
                first = attachments.size();
                particle = standIn ? assumedMuzzle(mode, premises) : particle;
            }
            attachments.add(attachment(attached.entry(), particle, mode));
            heldFrames = Math.max(
                    heldFrames, ProfileValueReader.count(attached.entry().activeFrames()));
        }
        AttachmentSpec spender = attachments.get(first);
        Optional<EmitterSpec> shot =
                standIn ? Optional.of(spender.particle().emitters().get(0)) : pull.shot();
        return new FiringModeEffects(
                List.copyOf(attachments),
                spender,
                heldFrames,
                shot.map(FiringModeEffects.Flight::of).orElse(FiringModeEffects.Flight.INSTANT),
                standIn,
                premises);
    }

    private void refuse(RunawayParticleEmitter flood) {
        throw new UsageException("The weapon " + EnglishWords.quote(weapon.displayName())
                + " would flood the game with particles, so it cannot fight. " + flood.cause() + " " + flood.remedy());
    }

    private static AttachmentSpec attachment(WeaponParticle entry, ParticleSpec particle, FiringMode mode) {
        MuzzleTransform muzzle = MuzzleTransform.of(entry);
        Triple offset = inAim(muzzle.offset().minus(Triple.of(mode.muzzleOffset())), mode);
        Triple barrel = unit(inAim(muzzle.barrel(), mode), FORWARD);
        Triple up = unit(inAim(muzzle.up(), mode), UP);
        return new AttachmentSpec(
                entry.node().index(),
                particle,
                Math.max(0, entry.usedAmmo().or(0)),
                ProfileValueReader.count(entry.shotDelay()),
                ProfileValueReader.count(entry.delayBeforeFiring()),
                Double.isFinite(offset.length()) ? offset : NO_OFFSET,
                barrel,
                unit(up.minus(barrel.times(up.dot(barrel))), UP));
    }

    /** Ignores the AI's prediction speed, since flying at that speed would hide an error in that field. */
    private ParticleSpec assumedMuzzle(FiringMode mode, UsedAssumptions premises) {
        boolean lobbed = mode.projectileSpeed().isAbove(0);
        return ParticleSpec.standInMuzzle(
                weapon.displayName(),
                lobbed ? mode.projectileSpeed().get() : premises.get(Assumption.SHOT_SPEED),
                lobbed ? mode.projectileGravity().or(0) : 0,
                0,
                0,
                DamageAction.standIn(premises.get(Assumption.SHOT_DAMAGE), 0));
    }

    /** Converts a vector from weapon space to aim space, using the mode's inverse direction as the AI does. */
    private static Triple inAim(Triple vector, FiringMode mode) {
        boolean usable = FORWARD.rotatedBy(mode.inverseDirection()).length() > 0;
        return usable ? vector.rotatedBy(mode.inverseDirection()) : vector;
    }

    private static Triple unit(Triple direction, Triple otherwise) {
        Triple unit = direction.times(1 / direction.length());
        return Double.isFinite(unit.length()) ? unit : otherwise;
    }
}
