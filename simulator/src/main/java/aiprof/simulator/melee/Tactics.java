package aiprof.simulator.melee;

import aiprof.model.moves.Stance;
import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.melee.Branch;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Playback;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.melee.Attempt.Progress;
import aiprof.simulator.moves.Strike;
import org.jspecify.annotations.Nullable;

/** Decides on each frame whether a melee AI continues its technique, defends itself, or picks a new one. */
final class Tactics {
    final Habits habits;
    final Situation situation;
    final Weights table;
    final AttackWeigher attacks;
    final EvadeWeigher evades;
    final ManeuverWeigher maneuvers;

    private final Fists fists;
    private final Body body;
    private final Brawl brawl;
    private final AttackTurn turn;
    private final Watch watch;
    private final Ledger ledger;
    private final Performer performer;
    private int reels;
    private int fruitlessFrame;
    private int fruitlessUntil;

    Tactics(Fists fists, Style style, Brawl brawl, AttackTurn turn) {
        this.fists = fists;
        this.brawl = brawl;
        this.turn = turn;
        body = fists.body();
        habits = new Habits(style.plans.length);
        situation = new Situation(body);
        table = new Weights(style);
        attacks = new AttackWeigher(style, habits, situation, brawl.planningRadius);
        evades = new EvadeWeigher(style, habits, body, brawl.contact);
        maneuvers = new ManeuverWeigher(style, habits, situation, brawl);
        watch = new Watch(fists, style.reflexes);
        ledger = new Ledger(body, table, style.plans.length);
        performer = new Performer(fists, brawl, habits, watch, ledger);
    }

    void reset() {
        habits.reset();
        ledger.reset();
        reels = 0;
        disengage();
    }

    void disengage() {
        performer.drop();
        watch.reset();
        fruitlessFrame = Numbers.LONG_AGO;
    }

    @Nullable
    Plan plan() {
        return performer.plan();
    }

    /** Whether {@link #act} would do nothing in this frame, as in most. */
    boolean isLocked() {
        Playback playback = body.playback();
        return playback.isLocked() && playback.reels() == reels;
    }

    /** Runs one frame. Returns false if the AI is free but no technique has weight. */
    boolean act(Fists enemy) {
        Playback playback = body.playback();
        if (playback.reels() != reels) {
            reels = playback.reels();
            performer.drop();
            habits.wipe();
            watch.flinch();
        }
        Activity activity = body.activity();
        if (playback.isLocked() || playback.isStunned()) {
            return true;
        }
        if (watch.holdGuard(enemy) || (performer.isCommitted() && performer.proceed() == Progress.WAIT)) {
            return true;
        }
        Strike threat = activity == Activity.FREE && !isInTheAir() ? watch.threat(enemy) : null;
        if (threat != null) {
            answer(enemy, threat);
            return true;
        }
        if (performer.proceed() == Progress.WAIT) {
            return true;
        }
        if (!fists.isReady() || isInTheAir()) {
            body.legs().turnTowards(enemy.body().x() - body.x(), enemy.body().z() - body.z());
            return true;
        }
        return !isStillFruitless(enemy.body()) && pick(enemy);
    }

    /** Whether the last failed pick still holds. Avoids reweighing on every frame over a lying target. */
    private boolean isStillFruitless(Body target) {
        int frame = body.fight().frame();
        boolean same = frame == fruitlessFrame + 1 && frame < fruitlessUntil && isFrozen(target);
        fruitlessFrame = same ? frame : Numbers.LONG_AGO;
        return same;
    }

    private boolean isInTheAir() {
        return body.stance().isJumping() || body.legs().isAirborne();
    }

    private boolean isFrozen(Body target) {
        return target.activity() == Activity.LYING && body.stance() == Stance.STAND && isStill(target) && isStill(body);
    }

    private static boolean isStill(Body one) {
        return one.velocityX() == 0 && one.velocityZ() == 0;
    }

    private void answer(Fists enemy, Strike threat) {
        if (strikeFirst(enemy)) {
            return;
        }
        performer.drop();
        if (watch.wantsToDodge()) {
            evades.weighAll(table, enemy.body(), threat);
            Plan evade = draw();
            if (evade == null) {
                ledger.foundNoEvade();
            } else if (performer.begin(evade, enemy.body()) == Progress.WAIT) {
                return;
            }
        }
        watch.takeGuard(enemy);
    }

    /** Goes on with the current technique, or starts a new one, if it would land before the target's blow. */
    private boolean strikeFirst(Fists enemy) {
        if (!fists.isReady()) {
            return false;
        }
        int warning = watch.warning();
        Plan current = performer.plan();
        if (current != null) {
            situation.observe(enemy);
            return current.opener != null
                    && performer.isLeadingIn()
                    && attacks.weigh(current, warning)
                    && attacks.strikesFirst(current, warning)
                    && performer.proceed() == Progress.WAIT;
        }
        if (!turn.isHeld()) {
            return false;
        }
        situation.observe(enemy);
        attacks.weighAll(table, warning);
        Plan drawn = draw();
        return drawn != null
                && attacks.strikesFirst(drawn, warning)
                && performer.begin(drawn, enemy.body()) == Progress.WAIT;
    }

    /** Nothing moves between the picks of one frame, so an abort only removes that technique from the table. */
    private boolean pick(Fists enemy) {
        Body target = enemy.body();
        situation.observe(enemy);
        boolean attacking = turn.isHeld();
        if (attacking) {
            attacks.weighAll(table, watch.warning());
        } else {
            maneuvers.weighAll(table);
        }
        boolean byChance = false;
        for (Plan drawn = draw(); drawn != null; drawn = draw()) {
            if (performer.begin(drawn, target) != Progress.ABORT) {
                if (!drawn.damaging) {
                    turn.passOn(target);
                }
                return true;
            }
            table.ruleOut(drawn.number, ZeroReason.ABORTED);
            byChance |= performer.stoppedByChance();
            if (attacking) {
                attacks.cap(table);
            }
        }
        ledger.foundNothing();
        habits.wipe();
        turn.passOn(target);
        if (!byChance && !turn.isContested() && situation.wasFacing() && isFrozen(target)) {
            fruitlessFrame = situation.frame;
            fruitlessUntil = habits.nextReady(situation.frame);
        }
        return false;
    }

    /** Draws in proportion to weight, again and again until a technique passes the exact prediction. */
    private @Nullable Plan draw() {
        for (double total = table.total(); total > 0; total = table.total()) {
            Plan drawn = table.at(body.dice().fraction(Purpose.TECHNIQUE) * total);
            if (drawn.branch != Branch.ATTACK || attacks.passesPrediction(drawn, brawl.planning)) {
                return drawn;
            }
            table.ruleOut(drawn.number, ZeroReason.PREDICTED_MISS);
        }
        return null;
    }
}
