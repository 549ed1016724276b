package aiprof.simulator.partner.action;

import aiprof.model.game.EvadeType;
import aiprof.model.profile.partner.Brawling;
import aiprof.model.profile.partner.HeightHabit;
import aiprof.model.value.FloatValue;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.melee.Brawl;
import aiprof.simulator.melee.Fists;
import aiprof.simulator.moves.Strike;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;
import aiprof.simulator.terrain.Point;
import org.jspecify.annotations.Nullable;

/** Answers each attack that comes at a partner: with a roll, a guard, or not at all. */
final class Defender {
    private static final double THREAT_RANGE = 30;
    private static final double ROLL_ROOM = 32;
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
    }

    /** Returns whether it is busy defending itself on this frame. */
    boolean defend() {
        Body threat = threat();
        if (threat == null) {
            return false;
        }
        if (threat != attacker || threat.playback().serial() != attackSerial) {
            attacker = threat;
            attackSerial = threat.playback().serial();
            if (roll(habits.dodgeChance()) && dodge(threat)) {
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

    /** Whether it waits for the enemy in a crouch, since a low guard takes time to drop into. */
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

    private boolean dodge(Body threat) {
        int first = self.body.dice().between(Purpose.PARTNER_FISTS, 0, ROLLS.length);
        for (int tries = 0; tries < ROLLS.length; tries++) {
            int way = (first + tries) % ROLLS.length;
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
