package aiprof.simulator.partner.action;

import aiprof.model.profile.partner.FighterKind;
import aiprof.model.profile.partner.Partner;
import aiprof.model.profile.partner.Social;
import aiprof.simulator.core.Body;
import aiprof.simulator.events.Deed;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Peer;
import aiprof.simulator.partner.self.Self;
import aiprof.simulator.senses.Perceiver;
import aiprof.simulator.senses.Sounds;
import aiprof.simulator.senses.Stimulus;
import aiprof.simulator.terrain.Point;
import org.jspecify.annotations.Nullable;

/** Runs from its enemies. As it starts, it may drop an item, call for help or make for the nearest guard. */
final class Flee implements Behaviour {
    private static final double STRIDE = 35;
    /** A step must add this much distance from the nearest enemy, or the partner is cornered. */
    private static final double LEAST_GAIN = 8;

    private static final double BESIDE_GUARD = 12;

    /** Fleeing again within this many frames is the same retreat: no further item drop or call for help. */
    private static final int SAME_RETREAT = 120;

    private final Self self;
    private final Social social;
    private final Point place = new Point();
    private final Point refuge = new Point();

    Flee(Self self) {
        this.self = self;
        social = self.file.social();
    }

    @Override
    public String obstacle(boolean running) {
        double toBeat = safety(self.body.x(), self.body.z()) + LEAST_GAIN;
        Body guard = self.protector;
        boolean found = running && guard != null && guard.isAlive();
        for (int point = 0; point < Compass.POINTS; point++) {
            double safety = Compass.reach(self, point, STRIDE, place) ? safety(place.x, place.z) : 0;
            if (safety > toBeat) {
                toBeat = safety;
                refuge.set(place.x, place.z);
                found = true;
            }
        }
        return found ? POSSIBLE : "it is cornered";
    }

    @Override
    public void start() {
        Body enemy = self.enemy().body;
        self.fleeing = true;
        if (self.now() - self.fledFrame < SAME_RETREAT) {
            return;
        }
        self.did(Deed.FLED, enemy);
        if (self.roll(social.dropChance())) {
            self.spoils.dropOne(self.body);
        }
        if (self.roll(social.callChance())) {
            callForHelp(enemy);
        }
        Body guard = self.roll(social.seekGuardChance()) ? nearestGuard() : null;
        self.protector = guard;
        if (guard != null) {
            self.did(Deed.RAN_TO_GUARD, guard);
        }
    }

    @Override
    public void act() {
        Body guard = self.protector;
        if (guard == null || !guard.isAlive()) {
            self.walker.goTo(refuge.x, refuge.z);
        } else if (self.body.distanceTo(guard) > BESIDE_GUARD) {
            self.walker.goTo(guard.x(), guard.z());
        }
    }

    @Override
    public void stop() {
        self.fleeing = false;
        self.fledFrame = self.now();
    }

    /** The distance to the nearest enemy. */
    private double safety(double x, double z) {
        double least = Partner.FARTHEST;
        for (Acquaintance other : self.lookout.others()) {
            if (other.isKnown() && other.isEnemy()) {
                least = Math.min(least, Point.length(other.x() - x, other.z() - z));
            }
        }
        return least;
    }

    /** The game's AI hears a call for help as the sound of a fight. */
    private void callForHelp(Body enemy) {
        self.did(Deed.CALLED_FOR_HELP, enemy);
        for (Acquaintance other : self.lookout.others()) {
            Body hearer = other.body;
            if (hearer.isAlive()
                    && hearer.mind() instanceof Perceiver ears
                    && Sounds.carries(self.body, hearer, social.callRange().get() * ears.earshot())) {
                if (ears instanceof Peer peer) {
                    peer.self().loyalties.hearCall(self.body, enemy);
                } else {
                    ears.hear(
                            Stimulus.MELEE_SOUND,
                            hearer.side() == enemy.side() ? self.body : enemy,
                            self.body.x(),
                            self.body.z());
                }
            }
        }
    }

    private @Nullable Body nearestGuard() {
        Body nearest = null;
        double shortest = Double.POSITIVE_INFINITY;
        for (Acquaintance other : self.lookout.others()) {
            double path = other.isKnown() && !other.isEnemy() && other.kind() == FighterKind.Guard
                    ? self.walker.pathTo(other.x(), other.z())
                    : shortest;
            if (path < shortest) {
                shortest = path;
                nearest = other.body;
            }
        }
        return nearest;
    }
}
