package aiprof.simulator.mind.oni;

import aiprof.model.profile.game.MeleeOverride;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.moves.MeleeController;

/** Whether an AI with a loaded gun backs off or melees: melee override, minimum distance, switcher weapons. */
final class MeleeOverrideCheck {
    private static final int PUNCH_MEMORY = 240;
    private static final int OVERRIDE_FRAMES = 600;

    private static final double CORNERED = 0.6;
    private static final int CORNERED_FRAMES = 180;
    private static final int DESPERATE_FRAMES = 300;

    private final OniMind mind;
    private final MeleeController melee;
    private final MeleeOverride override;
    private int forcedUntil;
    private int desperateUntil;
    private int corneredFrames;

    MeleeOverrideCheck(OniMind mind, MeleeController melee) {
        this.mind = mind;
        this.melee = melee;
        override = mind.spec.combat().meleeOverride();
    }

    void reset() {
        forcedUntil = 0;
        desperateUntil = 0;
        corneredFrames = 0;
    }

    boolean overrideHolds(CombatRangeSlot slot) {
        return switch (override) {
            case None, Cancelled -> false;
            case IfPunched -> mind.now() - mind.body.healthAndShields().lastMeleeHitFrame() <= PUNCH_MEMORY;
            case ShortRange -> slot.band() == 0;
            case MediumRange -> slot.band() <= 1;
            case AlwaysMelee -> true;
        };
    }

    /** Amends a combat decision in which the gun is raised. */
    void amend(CombatDecisionState decision, WeaponSpec weapon, Body target, CombatRangeSlot slot, double crowding) {
        int now = mind.now();
        if (override != MeleeOverride.None && melee.hasProfile() && invitesSwitch(weapon, target)) {
            forcedUntil = Math.max(forcedUntil, now + weapon.primary().fightFrames() / OniMind.TICK * OniMind.TICK);
        }
        if (mind.body.activity() != BodyActivity.ATTACKING && mind.body.activity() != BodyActivity.THROWING) {
            desperateUntil = 0;
        }
        if (now >= forcedUntil && now >= desperateUntil && crowding >= AiShooter.CROWDED) {
            makeRoom(decision, slot, crowding, now);
        } else {
            corneredFrames = 0;
        }
        if (now < forcedUntil || now < desperateUntil) {
            decision.only(CombatMovement.MELEE);
        }
    }

    private void makeRoom(CombatDecisionState decision, CombatRangeSlot slot, double crowding, int now) {
        if (overrideHolds(slot)) {
            forcedUntil = now + OVERRIDE_FRAMES;
            return;
        }
        double weight = Math.min(1, 1.5 * crowding);
        decision.scale(CombatMovement.HOLD, 1 - weight);
        decision.scale(CombatMovement.ADVANCE, 1 - weight);
        decision.weigh(CombatMovement.RETREAT, weight);
        decision.crowded = true;
        corneredFrames += crowding > CORNERED ? OniMind.TICK : 0;
        if (corneredFrames >= CORNERED_FRAMES) {
            corneredFrames = 0;
            desperateUntil = now + DESPERATE_FRAMES;
        }
    }

    private static boolean invitesSwitch(WeaponSpec weapon, Body target) {
        if (weapon.has(WeaponFlag.StunSwitcher)) {
            return target.isDown() || target.playback().isStunned();
        }
        return weapon.has(WeaponFlag.KnockdownSwitcher) && target.isDown();
    }
}
