package aiprof.simulator.partner.action;

import aiprof.model.game.EvadeType;
import aiprof.model.profile.partner.Brawling;
import aiprof.model.profile.partner.HeightHabit;
import aiprof.model.value.FloatValue;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.melee.Brawl;
import aiprof.simulator.melee.Fists;
import aiprof.simulator.moves.Strike;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;
import aiprof.simulator.terrain.Point;
import org.jspecify.annotations.Nullable;

/** Responds to each incoming attack on a partner with a roll, a block or nothing. */
final class Defender {
    private static final double THREAT_RANGE = 30;
    private static final double AT_ITS_BACK = 15;
    private static final double ROLL_ROOM = 32;
    private static final int SIDE_ROLLS = 2;
    private static final EvadeType[] ROLLS = {EvadeType.RollLeft, EvadeType.RollRight, EvadeType.RollBackward};
    private static final int[] ROLL_POINTS = {Compass.POINTS / 4, 3 * Compass.POINTS / 4, Compass.POINTS / 2};

    private final Self self;
    private final Brawling habits;
    private final HeightHabit guardHeight;
    private final Brawl brawl;
    private final Fists fists;
    private final Point place = new Point();
    private @Nullable Body attacker;
    private int attackSerial;
    private boolean blocks;
    private boolean low;
    private int answeredHit;
    private boolean breaksAway;

    Defender(Self self) {
        this.self = self;
        habits = self.file.brawling();
        guardHeight = habits.guardHeight().or(HeightHabit.High);
        brawl = Brawl.of(self.fight);
        fists = brawl.fistsOf(self.body);
    }

    void reset() {
        attacker = null;
        low = false;
        answeredHit = Numbers.LONG_AGO;
        breaksAway = false;
    }

    /** Returns whether it is busy defending itself on this frame. */
    boolean defend() {
        if (breakAway()) {
            return true;
        }
        Body threat = threat();
        if (threat == null) {
            return false;
        }
        if (threat != attacker || threat.playback().serial() != attackSerial) {
            attacker = threat;
            attackSerial = threat.playback().serial();
            if (roll(habits.dodgeChance()) && dodge(threat, ROLLS.length)) {
                blocks = false;
                return true;
            }
            blocks = roll(habits.blockChance());
            low = Fisticuffs.isLow(guardHeight, self, false);
            if (blocks && self.body.isFree()) {
                self.fight.listener().guarded(self.now(), self.body.index(), threat.index());
            }
        }
        if (blocks) {
            guard(threat);
        }
        return blocks;
    }

    /** Whether the partner waits for the enemy in a crouch, since getting into a low block takes time. */
    boolean keepsLow() {
        return guardHeight == HeightHabit.Low || (guardHeight == HeightHabit.WhereHit && self.wasHitLow);
    }

    private void guard(Body threat) {
        self.guarding = true;
        if (guardHeight == HeightHabit.Read) {
            fists.guard(threat);
            return;
        }
        self.walker.turnTo(threat.x(), threat.z());
        if (low) {
            self.body.legs().crouch();
        }
    }

    private @Nullable Body threat() {
        for (Acquaintance other : self.lookout.others()) {
            Body body = other.body;
            if (body.activity() == Activity.ATTACKING
                    && other.isVisible()
                    && body.side() != self.body.side()
                    && self.body.distanceTo(body) < THREAT_RANGE) {
                Strike strike = brawl.fistsOf(body).playing();
                if (strike != null && body.playback().played() <= strike.lastFrame()) {
                    return body;
                }
            }
        }
        return null;
    }

    /** After a hit from behind there is no time to turn before the next, so the partner may roll aside first. */
    private boolean breakAway() {
        Body body = self.body;
        Body striker = body.vitals().lastAttacker();
        if (striker == null || !body.isFree()) {
            return false;
        }
        boolean atItsBack = striker.isAlive()
                && body.distanceTo(striker) < AT_ITS_BACK
                && body.forwardPart(striker.x() - body.x(), striker.z() - body.z()) < 0;
        if (body.vitals().lastHitFrame() != answeredHit) {
            answeredHit = body.vitals().lastHitFrame();
            breaksAway = atItsBack && roll(habits.breakAwayChance());
        }
        boolean rolled = breaksAway && atItsBack && dodge(striker, SIDE_ROLLS);
        breaksAway &= atItsBack && !rolled;
        return rolled;
    }

    /** Tries the first {@code ways} evasive rolls, starting from a random one. */
    private boolean dodge(Body threat, int ways) {
        int first = self.body.dice().between(Purpose.PARTNER_FISTS, 0, ways);
        for (int tries = 0; tries < ways; tries++) {
            int way = (first + tries) % ways;
            if (Compass.reach(self, ROLL_POINTS[way], ROLL_ROOM, place) && fists.evade(ROLLS[way], threat)) {
                return true;
            }
        }
        return false;
    }

    private boolean roll(FloatValue percent) {
        return self.body.dice().roll(Purpose.PARTNER_FISTS, percent.get());
    }
}
