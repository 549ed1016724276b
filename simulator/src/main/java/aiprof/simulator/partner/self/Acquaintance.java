package aiprof.simulator.partner.self;

import aiprof.model.profile.partner.FighterKind;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.oni.OniMind;
import aiprof.simulator.oni.Standing;

/** What a partner knows and thinks of one other fighter. */
public final class Acquaintance {
    public final Body body;
    double rating;
    boolean known;
    boolean visible;
    /** Whether it has been to the last known position, and found nobody. */
    boolean trailCold;

    double x;
    double z;
    int knownFrame;
    int seenFrame;
    int appearedFrame;
    int witnessedHitFrame;

    Acquaintance(Body body) {
        this.body = body;
    }

    public boolean isVisible() {
        return visible;
    }

    public boolean isEnemy() {
        return rating >= 1;
    }

    public boolean isFriend() {
        return rating <= -1;
    }

    public double rating() {
        return rating;
    }

    /** Whether it is alive and remembered. */
    public boolean isKnown() {
        return known && body.isAlive();
    }

    /** Where it is while it is in sight, and else where it was last known to be. */
    public double x() {
        return visible ? body.x() : x;
    }

    public double z() {
        return visible ? body.z() : z;
    }

    public int seenFrame() {
        return seenFrame;
    }

    /** Whether it has ever been in sight. One that is known from the start need not have been. */
    public boolean wasSighted() {
        return appearedFrame != Numbers.LONG_AGO;
    }

    public boolean isTrailCold() {
        return trailCold;
    }

    public void loseTrail() {
        trailCold = true;
    }

    public boolean isFleeing() {
        return body.mind() instanceof Peer peer && peer.self().fleeing;
    }

    /** Whether it knows that it has an enemy. */
    public boolean isAware() {
        if (body.mind() instanceof Peer peer) {
            return peer.self().loyalties.knowsOfAnEnemy();
        }
        return body.mind() instanceof OniMind mind && mind.standing() != Standing.UNAWARE;
    }

    public FighterKind kind() {
        return body.mind() instanceof Peer peer
                ? peer.self().file.social().kind().or(FighterKind.Player)
                : FighterKind.Guard;
    }

    void locate(double atX, double atZ, int frame) {
        known = true;
        trailCold = false;
        x = atX;
        z = atZ;
        knownFrame = frame;
    }
}
