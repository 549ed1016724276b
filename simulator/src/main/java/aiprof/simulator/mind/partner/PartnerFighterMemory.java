package aiprof.simulator.mind.partner;

import aiprof.model.profile.partner.FighterKind;
import aiprof.simulator.mind.oni.AiStatus;
import aiprof.simulator.mind.oni.OniMind;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;

/** What a partner knows about one other fighter, and how it rates that fighter. */
public final class PartnerFighterMemory {
    public final Body body;
    double rating;
    boolean known;
    boolean visible;
    /** Whether the partner has reached the last known position and found nobody. */
    boolean trailCold;

    double x;
    double z;
    int knownFrame;
    int seenFrame;
    int appearedFrame;
    int witnessedHitFrame;

    PartnerFighterMemory(Body body) {
        this.body = body;
    }

    boolean isVisible() {
        return visible;
    }

    boolean isEnemy() {
        return rating >= 1;
    }

    boolean isFriend() {
        return rating <= -1;
    }

    double rating() {
        return rating;
    }

    /** Whether this fighter is alive and the partner remembers it. */
    boolean isKnown() {
        return known && body.isAlive();
    }

    /** The fighter's position while it is visible, otherwise its last known position. */
    public double x() {
        return visible ? body.x() : x;
    }

    public double z() {
        return visible ? body.z() : z;
    }

    int seenFrame() {
        return seenFrame;
    }

    /** Whether this fighter has ever been seen. One that is known from the start may not have been. */
    boolean wasSighted() {
        return appearedFrame != SimMath.LONG_AGO;
    }

    boolean isTrailCold() {
        return trailCold;
    }

    void loseTrail() {
        trailCold = true;
    }

    boolean isFleeing() {
        return body.mind() instanceof PartnerMind peer && peer.fleeing;
    }

    /** Whether this fighter is itself aware of an enemy. */
    boolean isAware() {
        if (body.mind() instanceof PartnerMind peer) {
            return peer.relations.knowsOfAnEnemy();
        }
        return body.mind() instanceof OniMind mind && mind.aiStatus() != AiStatus.UNAWARE;
    }

    FighterKind kind() {
        return body.mind() instanceof PartnerMind peer
                ? peer.file.social().kind().or(FighterKind.Player)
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
