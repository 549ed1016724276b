package aiprof.simulator.world.gun;

import aiprof.model.profile.game.ParticleEventType;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.simulator.world.assumption.Assumption;
import org.jspecify.annotations.Nullable;

/** A gun's trigger and cadence: it spends the ammunition, and sends the attachments their events. */
final class GunTrigger {
    private final Gun gun;
    private final GunParticles particles;

    /** Null while the trigger is up. */
    private @Nullable FiringModeSpec mode;

    private int framesDown;

    /** A bit for each of the mode's attachments that has started. */
    private int started;

    private boolean allDue;
    private boolean fired;
    private boolean releasing;
    private int cooldown;

    GunTrigger(Gun gun, GunParticles particles) {
        this.gun = gun;
        this.particles = particles;
    }

    /** Starts afresh, and sends no event. */
    void reset() {
        mode = null;
        fired = false;
        cooldown = 0;
    }

    boolean isDown() {
        return mode != null;
    }

    /** Whether it has fired and has been down since. */
    boolean hasFired() {
        return fired;
    }

    /** The frames left of the last shot's delay. */
    int cooldown() {
        return cooldown;
    }

    void coolDown() {
        cooldown = cooldown > 0 ? cooldown - 1 : 0;
    }

    /**
     * Plays one frame.
     *
     * @param pulled the mode whose trigger the fighter holds, if any
     * @param able whether the fighter is in a state to shoot
     */
    void operate(WeaponSpec weapon, @Nullable FiringModeSpec pulled, boolean able) {
        if (mode != null) {
            releasing |= !able || !isHeld(weapon, mode, pulled);
            if (releasing && (!weapon.has(WeaponFlag.HasReleaseDelay) || cooldown <= weapon.releaseDelay())) {
                release();
            }
        }
        if (mode == null && pulled != null && able && cooldown == 0) {
            press(pulled);
        }
        FiringModeEffects effects = mode == null ? null : mode.discharge();
        if (mode == null || effects == null) {
            return;
        }
        if (fired && cooldown == 0 && (weapon.has(WeaponFlag.Automatic) || weapon.has(WeaponFlag.DrainAmmo))) {
            keepFiring(weapon, mode, effects);
        }
        if (mode != null && !allDue) {
            startThoseDue(weapon, mode, effects);
        }
        framesDown++;
    }

    /** Lets go at once, whatever the weapon's release delay. */
    void release() {
        FiringModeEffects effects = mode == null ? null : mode.discharge();
        if (effects != null) {
            send(effects, started, ParticleEventType.Stop);
        }
        mode = null;
        fired = false;
    }

    private boolean isHeld(WeaponSpec weapon, FiringModeSpec down, @Nullable FiringModeSpec pulled) {
        FiringModeEffects effects = down.discharge();
        return (effects != null && framesDown < effects.heldFrames())
                || (pulled != null
                        && pulled.index() == down.index()
                        && !(allDue && weapon.has(WeaponFlag.AutoRelease) && isTimeToAutoRelease()));
    }

    private boolean isTimeToAutoRelease() {
        return cooldown == 0 || gun.body().fight().assumptions().isOn(Assumption.AUTO_RELEASE_AT_ONCE);
    }

    private void press(FiringModeSpec pulled) {
        FiringModeEffects effects = pulled.discharge();
        if (effects == null || !gun.ammunition().covers(effects.first().usedAmmo())) {
            gun.dryFire();
            return;
        }
        mode = pulled;
        framesDown = 0;
        started = 0;
        allDue = false;
        releasing = false;
    }

    private void startThoseDue(WeaponSpec weapon, FiringModeSpec down, FiringModeEffects effects) {
        int starting = 0;
        int shots = 0;
        allDue = true;
        for (int index = 0; index < effects.attachments().size(); index++) {
            AttachmentSpec attachment = effects.attachments().get(index);
            allDue &= attachment.startDelay() <= framesDown;
            if (attachment.startDelay() == framesDown && (attachment.usedAmmo() == 0 || spend(attachment, false))) {
                starting |= 1 << index;
                shots += attachment.usedAmmo() > 0 ? 1 : 0;
            }
        }
        if (shots > 0) {
            gun.beginShot(down, effects);
        }
        started |= starting;
        send(effects, starting, ParticleEventType.Start);
        pulse(weapon, effects, shots);
    }

    private void keepFiring(WeaponSpec weapon, FiringModeSpec down, FiringModeEffects effects) {
        int shots = 0;
        for (int index = 0; index < effects.attachments().size(); index++) {
            AttachmentSpec attachment = effects.attachments().get(index);
            if ((started & (1 << index)) != 0
                    && attachment.usedAmmo() > 0
                    && spend(attachment, weapon.has(WeaponFlag.DrainAmmo))) {
                shots++;
            }
        }
        if (shots == 0) {
            release();
            return;
        }
        gun.beginShot(down, effects);
        if (weapon.has(WeaponFlag.Automatic) || effects.standIn()) {
            pulse(weapon, effects, shots);
        }
    }

    private boolean spend(AttachmentSpec attachment, boolean draining) {
        if (!gun.ammunition().spend(attachment.usedAmmo(), draining)) {
            return false;
        }
        cooldown = Math.max(cooldown, attachment.shotDelay());
        fired = true;
        return true;
    }

    /** Each attachment that has spent ammunition pulses them all, and adds its recoil. */
    private void pulse(WeaponSpec weapon, FiringModeEffects effects, int times) {
        for (int count = 0; count < times; count++) {
            send(effects, -1, ParticleEventType.Pulse);
            gun.kick(weapon);
        }
    }

    private void send(FiringModeEffects effects, int mask, ParticleEventType event) {
        for (int index = 0; index < effects.attachments().size(); index++) {
            if ((mask & (1 << index)) != 0) {
                particles.send(effects.attachments().get(index), event);
            }
        }
    }
}
