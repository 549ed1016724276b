package aiprof.simulator.melee;

import aiprof.model.game.AttackType;
import aiprof.model.game.EvadeType;
import aiprof.model.game.MoveType;
import aiprof.model.game.ThrowType;
import aiprof.model.moves.AttackTraits;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.Stance;
import aiprof.simulator.core.AbortReason;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Clip;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.core.Hands;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Playback;
import aiprof.simulator.moves.Guard;
import aiprof.simulator.moves.Reach;
import aiprof.simulator.moves.Repertoire;
import aiprof.simulator.moves.Strike;
import aiprof.simulator.moves.Throw;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Plays one body's single melee moves. The game's AI uses it through {@link Melee}, other minds directly. */
public final class Fists {
    private static final int COMBO_MEMORY_FRAMES = 10;
    private static final double BLOCK_COSINE = Numbers.cosDegrees(20);
    private static final double THROW_COSINE = Numbers.cosDegrees(45);

    final Credit credit;
    final Grip grip;

    private final Body body;
    private final Repertoire repertoire;
    private final Brawl brawl;
    private BooleanSupplier blockRoll = () -> false;
    private boolean blocksWithPistol;
    private @Nullable Strike strike;
    private int strikeEnds;
    private int reelsAtStrike;

    Fists(Body body, Repertoire repertoire, Brawl brawl) {
        this.body = body;
        this.repertoire = repertoire;
        this.brawl = brawl;
        credit = new Credit(body);
        grip = new Grip(body, credit);
    }

    public Body body() {
        return body;
    }

    public Repertoire repertoire() {
        return repertoire;
    }

    /** Lets the body block as a player does, even with a pistol, whenever the roll succeeds at an impact. */
    public void blockLikeAPlayer(BooleanSupplier roll) {
        blockRoll = roll;
        blocksWithPistol = true;
    }

    /** The attack that the body is playing. */
    public @Nullable Strike playing() {
        return strike != null && body.playback().clip() == strike.clip() ? strike : null;
    }

    /** Starts an attack, if the stance, the combo so far and the last animation allow it. Returns whether it did. */
    public boolean attack(AttackType move) {
        MoveSpec spec = MoveSpec.of(move);
        Strike next =
                spec.performable() && fits(spec) && follows(spec) ? repertoire.drawStrike(move, body.dice()) : null;
        if (next == null || !isReadyFor(next)) {
            return false;
        }
        credit.open(FightListener.NO_TECHNIQUE);
        start(next);
        return true;
    }

    /** Whether the attack opens a combo, or follows the one that is playing or has just ended. */
    public boolean mayFollow(AttackType move) {
        return follows(MoveSpec.of(move));
    }

    /** Starts a throw if nothing prevents it. Returns whether it did. */
    public boolean throwAt(ThrowType move, Body victim) {
        if (!isReady() || !fits(MoveSpec.of(move)) || throwObstacle(move, victim) != null) {
            return false;
        }
        credit.open(FightListener.NO_TECHNIQUE);
        startThrow(move, victim);
        return true;
    }

    /** Starts an evade, if the body has it and is in its stance. Returns whether it did. */
    public boolean evade(EvadeType move, Body attacker) {
        Clip clip = repertoire.clip(move);
        if (clip == null || !isReady() || !fits(MoveSpec.of(move))) {
            return false;
        }
        play(move, clip, Activity.EVADING, clip.frames());
        body.fight().listener().dodged(body.fight().frame(), body.index(), attacker.index());
        return true;
    }

    /** For this frame, turns to an attacker and takes the stance that blocks the attack that it is playing. */
    public void guard(Body attacker) {
        Strike incoming = brawl.fistsOf(attacker).playing();
        AttackTraits traits = incoming == null ? AttackTraits.NONE : incoming.traits();
        body.legs().turnTowards(attacker.x() - body.x(), attacker.z() - body.z());
        if (!traits.high() && (traits.low() || body.stance().isCrouching())) {
            body.legs().crouch();
        }
    }

    /** Whether the attack would hit if it started now, by the prediction that the game's AI makes. */
    public boolean wouldHit(AttackType move, Body target) {
        Strike planned = repertoire.strike(move);
        return planned != null && brawl.planning.framesUntilHit(planned, 0, body, target, null) != Reach.NEVER;
    }

    /** The frames until the attack that another body is playing hits this one, or {@link Reach#NEVER}. */
    public int framesUntilHitBy(Body attacker) {
        Strike incoming = brawl.fistsOf(attacker).playing();
        return incoming == null
                ? Reach.NEVER
                : brawl.contact.framesUntilHit(incoming, attacker.playback().played(), attacker, body, null);
    }

    /** What the body would block right now, before any roll; null if it cannot block this attacker. */
    public @Nullable Guard guardAgainst(Body attacker) {
        Playback playback = body.playback();
        boolean stopping = body.stance() == Stance.STAND && body.legs().framesToSettle() > 0;
        boolean steady = body.activity() == Activity.BLOCKING || (body.activity() == Activity.FREE && !stopping);
        boolean handsFree =
                body.hands() == Hands.EMPTY || (blocksWithPistol && body.hands() == Hands.ONE_HANDED_WEAPON);
        return steady
                        && handsFree
                        && !playback.isStunned()
                        && !playback.isInHardPause()
                        && faces(attacker, BLOCK_COSINE)
                ? repertoire.guard(body.stance())
                : null;
    }

    /** Why a throw cannot be made on this victim now; null if it can. */
    public @Nullable AbortReason throwObstacle(ThrowType move, Body victim) {
        return throwObstacle(MoveSpec.of(move), victim);
    }

    @Nullable
    AbortReason throwObstacle(MoveSpec spec, Body victim) {
        Throw toss = repertoire.throwOf((ThrowType) spec.type(), victim.stance());
        if (toss == null || !isThrowable(victim)) {
            return victim.isDown() ? AbortReason.TARGET_DOWN : AbortReason.UNTHROWABLE;
        }
        if (!faces(victim, THROW_COSINE)) {
            return AbortReason.NOT_FACING;
        }
        if (body.distanceTo(victim) > toss.range()
                || !body.fight().terrain().canSee(body.x(), 0, body.z(), victim.x(), 0, victim.z())) {
            return AbortReason.OUT_OF_THROW_RANGE;
        }
        double alike = body.forwardPart(victim.facingX(), victim.facingZ());
        if ((spec.throwsFromBehind() ? alike : -alike) <= THROW_COSINE) {
            return AbortReason.WRONG_SIDE;
        }
        Hands wanted = spec.takesRifle() ? Hands.TWO_HANDED_WEAPON : Hands.ONE_HANDED_WEAPON;
        return spec.disarms() && victim.hands() != wanted ? AbortReason.NO_WEAPON_TO_TAKE : null;
    }

    /** Whether the body can start a move that follows no other. */
    public boolean isReady() {
        Playback playback = body.playback();
        return isIdle() && !playback.isPausing() && !playback.hasQueued();
    }

    static boolean isThrowable(Body victim) {
        return victim.isAlive()
                && victim.activity() != Activity.THROWN
                && victim.activity() != Activity.THROWING
                && !victim.physique().traits().cantTouchThis()
                && !victim.isInvulnerable();
    }

    void reset() {
        strike = null;
        credit.reset();
        grip.reset();
    }

    void blockBy(BooleanSupplier roll) {
        blockRoll = roll;
    }

    boolean passesBlockRoll() {
        return blockRoll.getAsBoolean();
    }

    /** Whether the body is in the move's stance. A run can end in a standing move at once. */
    boolean fits(MoveSpec move) {
        Stance stance = body.stance();
        return move.before() == null
                || move.before() == stance
                || (move.before() == Stance.STAND && (stance.isRunning() || stance.isStartingToRun()));
    }

    /** Whether the move is not a follow-up, or follows the attack that is playing or has just ended. */
    boolean follows(MoveSpec move) {
        return move.mustFollow().isEmpty()
                || (strike != null
                        && reelsAtStrike == body.playback().reels()
                        && body.fight().frame() - strikeEnds <= COMBO_MEMORY_FRAMES
                        && strike.move().type() instanceof AttackType last
                        && move.mustFollow().contains(last));
    }

    boolean isReadyFor(Strike next) {
        Playback playback = body.playback();
        if (playback.hasQueued() || (body.stance().isJumping() && !body.legs().isAirborne())) {
            return false;
        }
        Strike current = playing();
        if (current != null) {
            return playback.played() >= current.cancelFrames();
        }
        return isIdle() && (!playback.isPausing() || (strike != null && strike.linksTo(next)));
    }

    void start(Strike next) {
        strike = next;
        brawl.expect(next.firstFrame(), next.lastFrame());
        strikeEnds = body.fight().frame() + next.clip().frames();
        reelsAtStrike = body.playback().reels();
        play(next.move().type(), next.clip(), Activity.ATTACKING, next.cancelFrames());
    }

    /** Starts a throw that has no {@link #throwObstacle}. */
    void startThrow(ThrowType move, Body victim) {
        Throw toss = repertoire.throwOf(move, victim.stance());
        if (toss != null) {
            play(move, toss.thrower(), Activity.THROWING, toss.thrower().frames());
            brawl.expect(0, toss.victim().frames() + 1);
            grip.launch(toss, MoveSpec.of(move).disarms(), victim);
        }
    }

    void play(MoveType move, Clip clip, Activity activity, int atomicFrames) {
        Fight fight = body.fight();
        body.play(clip, activity, atomicFrames);
        fight.listener().moveStarted(fight.frame(), body.index(), move.name());
    }

    private boolean isIdle() {
        Playback playback = body.playback();
        return (body.activity() == Activity.FREE || body.activity() == Activity.LYING)
                && !playback.isStunned()
                && !playback.isDazed();
    }

    private boolean faces(Body other, double cosine) {
        double apartX = other.x() - body.x();
        double apartZ = other.z() - body.z();
        double ahead = body.forwardPart(apartX, apartZ);
        return ahead >= 0 && ahead * ahead >= cosine * cosine * (apartX * apartX + apartZ * apartZ);
    }
}
