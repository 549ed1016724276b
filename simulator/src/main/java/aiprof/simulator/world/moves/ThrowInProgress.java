package aiprof.simulator.world.moves;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.terrain.Vec2;
import org.jspecify.annotations.Nullable;

/** One body's throw, from the moment that it is ordered until its victim is let go. */
final class ThrowInProgress {
    private final Body body;
    private final MeleeMovePlayer thrower;
    private final Vec2 place = new Vec2();
    private @Nullable CompiledThrow pending;
    private @Nullable Body victim;
    private boolean disarms;
    private int booked;

    ThrowInProgress(MeleeMovePlayer thrower) {
        this.thrower = thrower;
        body = thrower.body();
    }

    void reset() {
        pending = null;
        victim = null;
    }

    /** Queues the throw. The victim is grabbed only after every mind has run. */
    void launch(CompiledThrow toss, boolean takesWeapon, Body target) {
        pending = toss;
        disarms = takesWeapon;
        victim = target;
    }

    void afterMoving() {
        Body held = victim;
        if (held == null) {
            return;
        }
        CompiledThrow toss = pending;
        pending = null;
        if (toss == null) {
            book(held);
        } else if (body.activity() == BodyActivity.THROWING
                && held.isAlive()
                && held.activity() != BodyActivity.THROWN) {
            seize(held, toss);
        } else {
            victim = null;
        }
    }

    private void seize(Body held, CompiledThrow toss) {
        Fight fight = body.fight();
        CompiledThrow.Offset offset = toss.place();
        place.set(body.x(), body.z());
        fight.terrain()
                .move(
                        place,
                        body.worldX(offset.left(), offset.forward()),
                        body.worldZ(offset.left(), offset.forward()));
        held.placeAt(place.x, place.z);
        CompiledThrow.Offset facing = toss.facing();
        held.face(body.worldX(facing.left(), facing.forward()), body.worldZ(facing.left(), facing.forward()));
        thrower.creditHit();
        held.beThrown(body, toss.victim());
        booked = 0;
        if (disarms && held.heldWeaponType() != HeldWeaponType.EMPTY && body.heldWeaponType() == HeldWeaponType.EMPTY) {
            body.hold(held.heldWeaponType());
            held.hold(HeldWeaponType.EMPTY);
            fight.listener().disarmed(fight.frame(), held.index(), body.index());
            held.mind().disarmed(body);
        }
    }

    private void book(Body held) {
        int lost = held.playback().lostToClip();
        thrower.creditDamage(lost - booked);
        booked = lost;
        if (held.playback().thrower() != body) {
            victim = null;
        }
    }
}
