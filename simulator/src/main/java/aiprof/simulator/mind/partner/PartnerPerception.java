package aiprof.simulator.mind.partner;

import aiprof.model.profile.partner.PartnerSenses;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.senses.SightLevel;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.senses.VisionField;
import aiprof.simulator.world.terrain.Vec2;
import java.util.stream.IntStream;

/** A partner's sight, hearing and memory of other fighters. */
final class PartnerPerception {
    /** Slower than this, in units a frame, a body counts as still. */
    private static final double STILL_SPEED = 0.05;
    /** A shot reveals its shooter for this many frames. */
    private static final int FLASH_FRAMES = 30;

    private final PartnerMind mind;
    private final VisionField eyes;
    private final VisionField scope;
    private final double nearRange;
    private final double stillRange;
    private final int memory;
    private final int reactionTime;
    private PartnerFighterMemory[] byIndex = {};
    private PartnerFighterMemory[] others = {};
    private boolean scoped;

    PartnerPerception(PartnerMind mind, SparringPartner file) {
        this.mind = mind;
        PartnerSenses senses = file.senses();
        eyes = cone(
                senses.sightRange().get(),
                senses.sightWidth().get(),
                senses.sightHeight().get());
        scope = cone(
                file.sniping().scopeRange().get(),
                file.sniping().scopeWidth().get(),
                file.sniping().scopeWidth().get());
        nearRange = senses.nearRange().get();
        stillRange = senses.stillRange().get();
        memory = senses.memory().get();
        reactionTime = senses.reactionTime().get();
    }

    /** Everyone else, in this duel's order of play. Not to be changed. */
    PartnerFighterMemory[] others() {
        return others;
    }

    PartnerFighterMemory of(Body other) {
        return byIndex[other.index()];
    }

    VisionField field() {
        return scoped ? scope : eyes;
    }

    boolean isScoped() {
        return scoped;
    }

    void useScope(boolean on) {
        scoped = on;
    }

    /** Whether the other has been in sight for long enough to be attacked. */
    boolean hasReactedTo(PartnerFighterMemory other) {
        return other.visible && mind.now() - other.appearedFrame >= reactionTime;
    }

    void look() {
        int now = mind.now();
        for (PartnerFighterMemory other : others) {
            boolean visible = !other.body.isWaiting() && sees(other.body);
            if (visible && !other.visible && other.body.isAlive()) {
                // Losing sight for less than the reaction time does not restart the reaction delay.
                other.appearedFrame = now - other.seenFrame > Math.max(reactionTime, FLASH_FRAMES)
                                || other.appearedFrame == SimMath.LONG_AGO
                        ? now
                        : other.appearedFrame;
                mind.did(AiEventType.SAW, other.body);
            }
            other.visible = visible;
            if (visible) {
                other.seenFrame = now;
                other.locate(other.body.x(), other.body.z(), now);
            } else if (other.isKnown() && now - other.knownFrame > memory) {
                other.known = false;
                mind.did(AiEventType.FORGOT, other.body);
            }
        }
    }

    /** Records a position as the last known position of a fighter. */
    void learn(Body source, double x, double z) {
        of(source).locate(x, z, mind.now());
    }

    void hear(Body source, double x, double z) {
        if (!of(source).known) {
            mind.did(AiEventType.HEARD, source);
        }
        learn(source, x, z);
    }

    void reset(StartingAwareness start) {
        Fight fight = mind.fight;
        if (byIndex.length != fight.size()) {
            byIndex = IntStream.range(0, fight.size())
                    .mapToObj(index -> new PartnerFighterMemory(fight.body(index)))
                    .toArray(PartnerFighterMemory[]::new);
            others = new PartnerFighterMemory[fight.size() - 1];
        }
        scoped = false;
        int count = 0;
        for (int place = 0; place < fight.size(); place++) {
            PartnerFighterMemory other = of(fight.seated(place));
            if (other.body != mind.body) {
                others[count++] = other;
                introduce(other, start);
            }
        }
    }

    private void introduce(PartnerFighterMemory other, StartingAwareness start) {
        other.locate(other.body.x(), other.body.z(), 0);
        other.known = mind.body.isAlive()
                && other.body.isAlive()
                && (other.body.side() == mind.body.side() || start.isAware(mind.body.side()));
        other.visible = false;
        other.seenFrame = other.known ? 0 : SimMath.LONG_AGO;
        other.appearedFrame = SimMath.LONG_AGO;
        other.witnessedHitFrame = SimMath.LONG_AGO;
    }

    private boolean sees(Body other) {
        Body body = mind.body;
        double apartX = other.x() - body.x();
        double apartZ = other.z() - body.z();
        double level = Vec2.length(apartX, apartZ);
        double rise = mind.bodyAimPoints.pelvisY(other) - mind.bodyAimPoints.eyeY(body);
        double distance = Vec2.length(level, rise);
        double cosine = level > 0 ? Math.max(-1, body.forwardPart(apartX, apartZ) / level) : 1;
        return (level < nearRange || field().sight(distance, cosine, rise / distance, true) != SightLevel.UNSEEN)
                && (scoped || distance <= stillRange || catchesTheEye(other))
                && !other.isHidden()
                && mind.bodyAimPoints.hasClearView(body, other);
    }

    private boolean catchesTheEye(Body other) {
        return Vec2.length(other.velocityX(), other.velocityZ()) > STILL_SPEED
                || mind.now() - mind.gunSimulation.gun(other).lastShotFrame() <= FLASH_FRAMES;
    }

    private static VisionField cone(double range, double width, double height) {
        double edge = SimMath.cosDegrees(width / 2);
        return new VisionField(range, range, SimMath.sinDegrees(height / 2), edge, edge, edge, edge);
    }
}
