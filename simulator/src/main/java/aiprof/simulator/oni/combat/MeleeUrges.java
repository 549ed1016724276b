package aiprof.simulator.oni.combat;

import aiprof.model.game.MeleeOverride;
import aiprof.model.game.WeaponFlag;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.HandToHand;
import aiprof.simulator.gun.Marksman;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.oni.agent.Agent;

/** Whether an AI with a loaded gun backs off or melees: melee override, minimum distance, switcher weapons. */
final class MeleeUrges {
    private static final int PUNCH_MEMORY = 240;
    private static final int OVERRIDE_FRAMES = 600;

    private static final double CORNERED = 0.6;
    private static final int CORNERED_FRAMES = 180;
    private static final int DESPERATE_FRAMES = 300;

    private final Agent agent;
    private final HandToHand melee;
    private final MeleeOverride override;
    private int forcedUntil;
    private int desperateUntil;
    private int corneredFrames;

    MeleeUrges(Agent agent, HandToHand melee) {
        this.agent = agent;
        this.melee = melee;
        override = agent.spec.combat().meleeOverride();
    }

    void reset() {
        forcedUntil = 0;
        desperateUntil = 0;
        corneredFrames = 0;
    }

    boolean overrideHolds(RangeSlot slot) {
        return switch (override) {
            case None, Cancelled -> false;
            case IfPunched -> agent.now() - agent.body.vitals().lastMeleeHitFrame() <= PUNCH_MEMORY;
            case ShortRange -> slot.band() == 0;
            case MediumRange -> slot.band() <= 1;
            case AlwaysMelee -> true;
        };
    }

    /** Amends a combat decision in which the gun is raised. */
    void amend(Plan plan, WeaponSpec weapon, Body target, RangeSlot slot, double crowding) {
        int now = agent.now();
        if (override != MeleeOverride.None && melee.hasProfile() && invitesSwitch(weapon, target)) {
            forcedUntil = Math.max(forcedUntil, now + weapon.primary().fightFrames() / Agent.TICK * Agent.TICK);
        }
        if (agent.body.activity() != Activity.ATTACKING && agent.body.activity() != Activity.THROWING) {
            desperateUntil = 0;
        }
        if (now >= forcedUntil && now >= desperateUntil && crowding >= Marksman.CROWDED) {
            makeRoom(plan, slot, crowding, now);
        } else {
            corneredFrames = 0;
        }
        if (now < forcedUntil || now < desperateUntil) {
            plan.only(Movement.MELEE);
        }
    }

    private void makeRoom(Plan plan, RangeSlot slot, double crowding, int now) {
        if (overrideHolds(slot)) {
            forcedUntil = now + OVERRIDE_FRAMES;
            return;
        }
        double weight = Math.min(1, 1.5 * crowding);
        plan.scale(Movement.HOLD, 1 - weight);
        plan.scale(Movement.ADVANCE, 1 - weight);
        plan.weigh(Movement.RETREAT, weight);
        plan.fires = false;
        corneredFrames += crowding > CORNERED ? Agent.TICK : 0;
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
