package aiprof.simulator.world.moves;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.terrain.Vec2;
import org.jspecify.annotations.Nullable;

/** One body's throw, from the moment that it is ordered until its victim is let go. */
final class ThrowInProgress {
    private final Body body;
    private final MeleeMovePlayer thrower;
    private final Vec2 place = new Vec2();
    private @Nullable CompiledThrow toss;
    private @Nullable Body victim;
    private boolean seized;
    private int victimSerial;
    private int booked;

    ThrowInProgress(MeleeMovePlayer thrower) {
        this.thrower = thrower;
        body = thrower.body();
    }

    void reset() {
        victim = null;
    }

    /** Queues the throw. The victim is grabbed only after every mind has run. */
    void launch(CompiledThrow next, Body target) {
        toss = next;
        victim = target;
        seized = false;
    }

    void afterMoving() {
        Body held = victim;
        CompiledThrow current = toss;
        if (held == null || current == null) {
            return;
        }
        if (seized) {
            book(held);
        } else if (body.activity() == BodyActivity.THROWING
                && held.isAlive()
                && held.activity() != BodyActivity.THROWN) {
            seize(held, current);
        } else {
            victim = null;
            return;
        }
        boolean throwing = body.playback().clip() == current.thrower();
        if (throwing && body.playback().played() - 1 == current.disarmFrame()) {
            disarm(held);
        }
        if (!throwing && held.playback().thrower() != body) {
            victim = null;
        }
    }

    /** Finds the bystanders that the flying victim hits. */
    void findBlows(BlowResolver resolver) {
        CompiledAttack blows = toss == null ? null : toss.bodyBlows();
        if (blows != null && victim != null && victim.playback().thrower() == body) {
            resolver.find(victim, blows);
        }
    }

    private void seize(Body held, CompiledThrow current) {
        Fight fight = body.fight();
        CompiledThrow.Offset offset = current.place();
        place.set(body.x(), body.z());
        fight.terrain()
                .move(
                        place,
                        body.worldX(offset.left(), offset.forward()),
                        body.worldZ(offset.left(), offset.forward()));
        held.placeAt(place.x, place.z);
        CompiledThrow.Offset facing = current.facing();
        held.face(body.worldX(facing.left(), facing.forward()), body.worldZ(facing.left(), facing.forward()));
        thrower.creditHit();
        held.beThrown(body, current.victim());
        victimSerial = held.playback().serial();
        booked = 0;
        seized = true;
        SoundPropagation.thrown(held, body);
    }

    /** A thrower that has a gun makes the victim drop its own. */
    private void disarm(Body held) {
        if (held.heldWeaponType() != HeldWeaponType.EMPTY) {
            if (body.heldWeaponType() == HeldWeaponType.EMPTY) {
                body.hold(held.heldWeaponType());
            }
            held.hold(HeldWeaponType.EMPTY);
            body.fight().listener().disarmed(body.fight().frame(), held.index(), body.index());
        }
    }

    private void book(Body held) {
        if (held.playback().serial() == victimSerial) {
            int lost = held.playback().lostToClip();
            thrower.creditDamage(lost - booked);
            booked = lost;
        }
    }
}
