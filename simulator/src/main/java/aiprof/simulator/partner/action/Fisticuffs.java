package aiprof.simulator.partner.action;

import aiprof.model.game.AttackType;
import aiprof.model.game.ThrowType;
import aiprof.model.profile.partner.Brawling;
import aiprof.model.profile.partner.HeightHabit;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Dice;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.events.Deed;
import aiprof.simulator.melee.Brawl;
import aiprof.simulator.melee.Fists;
import aiprof.simulator.moves.Strike;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;

/** Closes in and fights hand to hand with a player's basic moves, at its own pace. */
final class Fisticuffs implements Behaviour {
    private static final AttackType[] HIGH_OPENERS = {AttackType.P, AttackType.K};
    private static final AttackType[] LOW_OPENERS = {AttackType.KD, AttackType.PD};
    private static final AttackType[] FOLLOW_UPS = {
        AttackType.PP, AttackType.PPP, AttackType.PPK, AttackType.KK, AttackType.KKK
    };
    private static final ThrowType[] THROWS = {
        ThrowType.P_FrontDisarm,
        ThrowType.P_FrontRifDisarm,
        ThrowType.P_Front,
        ThrowType.K_Front,
        ThrowType.P_Behind,
        ThrowType.K_Behind
    };
    /** No blow is tried from farther than this. */
    private static final double BLOW_RANGE = 22;
    /** The distance kept during a pause; the next constant is the closest that the partner walks in. */
    private static final double WAITING_DISTANCE = 12;

    private static final double CLOSEST = 7;
    /** After this many frames, the partner uses any blow that would land. */
    private static final int PATIENCE = 25;

    private final Self self;
    private final Body body;
    private final Brawling habits;
    private final HeightHabit strikeHeight;
    private final Fists fists;
    private final Defender defender;
    private boolean planned;
    private int readyFrame;
    private int waited;
    private int opener;
    private boolean low;
    private boolean throwing;
    private boolean followsUp;

    Fisticuffs(Self self) {
        this.self = self;
        body = self.body;
        habits = self.file.brawling();
        strikeHeight = habits.strikeHeight().or(HeightHabit.Mixed);
        fists = Brawl.of(self.fight).fistsOf(body);
        defender = new Defender(self);
    }

    /** Whether the height habit selects low; {@code read} is the choice based on watching the enemy. */
    static boolean isLow(HeightHabit habit, Self self, boolean read) {
        return switch (habit) {
            case High -> false;
            case Low -> true;
            case Mixed -> self.body.dice().between(Purpose.PARTNER_FISTS, 0, 3) == 0;
            case WhereHit -> self.wasHitLow;
            case Read -> read;
        };
    }

    @Override
    public void start() {
        self.did(Deed.CLOSED_TO_MELEE, self.enemy().body);
        defender.reset();
        planned = false;
        followsUp = false;
    }

    @Override
    public void act() {
        Acquaintance enemy = self.enemy();
        if (body.activity() == Activity.ATTACKING) {
            followUp(enemy.body);
        } else if (!defender.defend() && body.isFree()) {
            if (!planned) {
                plan(enemy.body);
            }
            boolean ready = self.now() >= readyFrame && self.lookout.hasReactedTo(enemy);
            if (!(ready && attack(enemy.body))) {
                close(enemy, ready);
            }
        }
    }

    private void plan(Body enemy) {
        Dice dice = body.dice();
        planned = true;
        waited = 0;
        readyFrame = self.now()
                + dice.between(
                        Purpose.PARTNER_FISTS,
                        habits.shortestPause().get(),
                        habits.longestPause().get() + 1);
        opener = dice.between(Purpose.PARTNER_FISTS, 0, HIGH_OPENERS.length);
        low = isLow(
                strikeHeight,
                self,
                !enemy.stance().isCrouching()
                        && Brawl.of(self.fight).fistsOf(enemy).guardAgainst(body) != null);
        throwing = dice.roll(Purpose.PARTNER_FISTS, habits.throwChance().get());
    }

    private void close(Acquaintance enemy, boolean ready) {
        double distance = self.walker.distanceTo(enemy);
        if (distance > (ready ? CLOSEST : WAITING_DISTANCE)) {
            self.walker.goTo(enemy.x(), enemy.z());
        } else if (!ready && defender.keepsLow()) {
            body.legs().crouch();
        }
        if (distance < BLOW_RANGE) {
            self.walker.turnTo(enemy.x(), enemy.z());
        }
    }

    private boolean attack(Body enemy) {
        if (body.distanceTo(enemy) > BLOW_RANGE || !fists.isReady() || !body.canGetAt(enemy)) {
            return false;
        }
        boolean patient = ++waited <= PATIENCE;
        boolean started = (throwing && patient && !enemy.isDown())
                ? toss(enemy)
                : open(low, enemy) || ((!patient || enemy.isDown()) && open(!low, enemy));
        planned = !started;
        return started;
    }

    private boolean toss(Body enemy) {
        for (ThrowType move : THROWS) {
            if (fists.throwAt(move, enemy)) {
                return true;
            }
        }
        return false;
    }

    private boolean open(boolean lowBlow, Body enemy) {
        AttackType[] openers = lowBlow ? LOW_OPENERS : HIGH_OPENERS;
        for (int tries = 0; tries < openers.length; tries++) {
            if (strike(openers[(opener + tries) % openers.length], enemy)) {
                return true;
            }
        }
        return false;
    }

    private void followUp(Body enemy) {
        Strike playing = fists.playing();
        if (followsUp && playing != null && body.playback().played() >= playing.cancelFrames()) {
            for (AttackType move : FOLLOW_UPS) {
                if (strike(move, enemy)) {
                    return;
                }
            }
        }
    }

    private boolean strike(AttackType move, Body enemy) {
        boolean started = fists.mayFollow(move) && fists.wouldHit(move, enemy) && fists.attack(move);
        if (started) {
            followsUp =
                    body.dice().roll(Purpose.PARTNER_FISTS, habits.comboChance().get());
        }
        return started;
    }
}
