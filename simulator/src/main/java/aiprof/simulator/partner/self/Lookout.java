package aiprof.simulator.partner.self;

import aiprof.model.profile.partner.Partner;
import aiprof.model.profile.partner.PartnerSenses;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.events.Deed;
import aiprof.simulator.senses.Perceiver;
import aiprof.simulator.senses.Sight;
import aiprof.simulator.senses.Start;
import aiprof.simulator.senses.VisionField;
import aiprof.simulator.terrain.Point;
import java.util.stream.IntStream;

/** A partner's sight, hearing and memory of other fighters. */
public final class Lookout {
    /** Slower than this, in units a frame, a body counts as still. */
    private static final double STILL_SPEED = 0.05;
    /** A shot reveals its shooter for this many frames. */
    private static final int FLASH_FRAMES = 30;

    private final Self self;
    private final VisionField eyes;
    private final VisionField scope;
    private final double nearRange;
    private final double stillRange;
    private final int memory;
    private final int reactionTime;
    private Acquaintance[] byIndex = {};
    private Acquaintance[] others = {};
    private boolean scoped;

    Lookout(Self self, Partner file) {
        this.self = self;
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
    public Acquaintance[] others() {
        return others;
    }

    public Acquaintance of(Body other) {
        return byIndex[other.index()];
    }

    public VisionField field() {
        return scoped ? scope : eyes;
    }

    public boolean isScoped() {
        return scoped;
    }

    public void useScope(boolean on) {
        scoped = on;
    }

    /** Whether the other has been in sight for long enough to be attacked. */
    public boolean hasReactedTo(Acquaintance other) {
        return other.visible && self.now() - other.appearedFrame >= reactionTime;
    }

    public void look() {
        int now = self.now();
        for (Acquaintance other : others) {
            boolean visible = !other.body.isWaiting() && sees(other.body);
            if (visible && !other.visible && other.body.isAlive()) {
                // Losing sight for less than the reaction time does not restart the reaction delay.
                other.appearedFrame = now - other.seenFrame > Math.max(reactionTime, FLASH_FRAMES)
                                || other.appearedFrame == Numbers.LONG_AGO
                        ? now
                        : other.appearedFrame;
                self.did(Deed.SAW, other.body);
            }
            other.visible = visible;
            if (visible) {
                other.seenFrame = now;
                other.locate(other.body.x(), other.body.z(), now);
            } else if (other.isKnown() && now - other.knownFrame > memory) {
                other.known = false;
                self.did(Deed.FORGOT, other.body);
            }
        }
    }

    /** Records a position as the last known position of a fighter. */
    public void learn(Body source, double x, double z) {
        of(source).locate(x, z, self.now());
    }

    public void hear(Body source, double x, double z) {
        if (!of(source).known) {
            self.did(Deed.HEARD, source);
        }
        learn(source, x, z);
    }

    void reset(Start start) {
        Fight fight = self.fight;
        if (byIndex.length != fight.size()) {
            byIndex = IntStream.range(0, fight.size())
                    .mapToObj(index -> new Acquaintance(fight.body(index)))
                    .toArray(Acquaintance[]::new);
            others = new Acquaintance[fight.size() - 1];
        }
        scoped = false;
        int count = 0;
        for (int place = 0; place < fight.size(); place++) {
            Acquaintance other = of(fight.seated(place));
            if (other.body != self.body) {
                others[count++] = other;
                introduce(other, start);
            }
        }
    }

    private void introduce(Acquaintance other, Start start) {
        other.locate(other.body.x(), other.body.z(), 0);
        other.known = self.body.isAlive()
                && other.body.isAlive()
                && (other.body.side() == self.body.side() || start.isAware(self.body.side()));
        other.visible = false;
        other.seenFrame = other.known ? 0 : Numbers.LONG_AGO;
        other.appearedFrame = Numbers.LONG_AGO;
        other.witnessedHitFrame = Numbers.LONG_AGO;
    }

    private boolean sees(Body other) {
        Body body = self.body;
        double apartX = other.x() - body.x();
        double apartZ = other.z() - body.z();
        double level = Point.length(apartX, apartZ);
        double rise = self.anatomy.pelvisY(other) - self.anatomy.eyeY(body);
        double distance = Point.length(level, rise);
        double cosine = level > 0 ? Math.max(-1, body.forwardPart(apartX, apartZ) / level) : 1;
        return (level < nearRange || field().sight(distance, cosine, rise / distance, true) != Sight.UNSEEN)
                && (scoped || distance <= stillRange || catchesTheEye(other))
                && !(other.mind() instanceof Perceiver mind && mind.isHidden())
                && self.anatomy.hasClearView(body, other);
    }

    private boolean catchesTheEye(Body other) {
        return Point.length(other.velocityX(), other.velocityZ()) > STILL_SPEED
                || self.now() - self.armoury.gun(other).lastShotFrame() <= FLASH_FRAMES;
    }

    private static VisionField cone(double range, double width, double height) {
        double edge = Numbers.cosDegrees(width / 2);
        return new VisionField(range, range, Numbers.sinDegrees(height / 2), edge, edge, edge, edge);
    }
}
