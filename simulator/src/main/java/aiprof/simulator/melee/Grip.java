package aiprof.simulator.melee;

import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Hands;
import aiprof.simulator.moves.Throw;
import aiprof.simulator.terrain.Point;
import org.jspecify.annotations.Nullable;

/** One body's throw, from the moment that it is ordered until its victim is let go. */
final class Grip {
    private final Body body;
    private final Credit credit;
    private final Point place = new Point();
    private @Nullable Throw pending;
    private @Nullable Body victim;
    private boolean disarms;
    private int booked;

    Grip(Body body, Credit credit) {
        this.body = body;
        this.credit = credit;
    }

    void reset() {
        pending = null;
        victim = null;
    }

    /** Queues the throw. The victim is grabbed only after every mind has run. */
    void launch(Throw toss, boolean takesWeapon, Body target) {
        pending = toss;
        disarms = takesWeapon;
        victim = target;
    }

    void afterMoving() {
        Body held = victim;
        if (held == null) {
            return;
        }
        Throw toss = pending;
        pending = null;
        if (toss == null) {
            book(held);
        } else if (body.activity() == Activity.THROWING && held.isAlive() && held.activity() != Activity.THROWN) {
            seize(held, toss);
        } else {
            victim = null;
        }
    }

    private void seize(Body held, Throw toss) {
        Fight fight = body.fight();
        Throw.Offset offset = toss.place();
        place.set(body.x(), body.z());
        fight.terrain()
                .move(
                        place,
                        body.worldX(offset.left(), offset.forward()),
                        body.worldZ(offset.left(), offset.forward()));
        held.placeAt(place.x, place.z);
        Throw.Offset facing = toss.facing();
        held.face(body.worldX(facing.left(), facing.forward()), body.worldZ(facing.left(), facing.forward()));
        credit.land();
        held.beThrown(body, toss.victim());
        booked = 0;
        if (disarms && held.hands() != Hands.EMPTY && body.hands() == Hands.EMPTY) {
            body.hold(held.hands());
            held.hold(Hands.EMPTY);
            fight.listener().disarmed(fight.frame(), held.index(), body.index());
            held.mind().disarmed(body);
        }
    }

    private void book(Body held) {
        int lost = held.playback().lostToClip();
        credit.deal(lost - booked);
        booked = lost;
        if (held.playback().thrower() != body) {
            victim = null;
        }
    }
}
