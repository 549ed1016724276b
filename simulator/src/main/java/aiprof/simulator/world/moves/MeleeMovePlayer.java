package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.AttackBlockTraits;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.EvadeType;
import aiprof.model.profile.game.MoveType;
import aiprof.model.profile.game.ThrowType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.AnimationPlayback;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.terrain.Vec2;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Plays one body's single melee moves. The game's AI uses it through a {@link MeleeController}, other minds directly. */
public final class MeleeMovePlayer {
    private static final int COMBO_MEMORY_FRAMES = 10;
    private static final double BLOCK_COSINE = SimMath.cosDegrees(20);
    private static final double THROW_COSINE = SimMath.cosDegrees(45);

    private static final double PLAYER_THROW_RANGE = 24;

    final ThrowInProgress throwInProgress;

    private final Body body;
    private final ClassMoveSet moveSet;
    private final MeleeSimulation simulation;
    private MeleeController controller = MeleeController.NONE;
    private BooleanSupplier blockRoll = () -> false;
    private boolean blocksWithPistol;

    /** Where the player looks; null for any other fighter. */
    private @Nullable Vec2 view;

    private @Nullable CompiledAttack attack;
    private int strikeEnds;
    private int reelsAtStrike;
    private int creditedTechnique = FightListener.NO_TECHNIQUE;
    private boolean landed;
    private int damageDealt;

    MeleeMovePlayer(Body body, ClassMoveSet moveSet, MeleeSimulation simulation) {
        this.body = body;
        this.moveSet = moveSet;
        this.simulation = simulation;

        throwInProgress = new ThrowInProgress(this);
    }

    public Body body() {
        return body;
    }

    public ClassMoveSet moveSet() {
        return moveSet;
    }

    public MeleeSimulation simulation() {
        return simulation;
    }

    public MeleeController controller() {
        return controller;
    }

    /** Hands the body's melee to the game's AI, which blocks whenever the roll succeeds at an impact. */
    public void controlBy(MeleeController ai, BooleanSupplier roll) {
        controller = ai;
        blockRoll = roll;
    }

    /** Lets the body block as a player does, even with a pistol, whenever the roll succeeds at an impact. */
    public void blockLikeAPlayer(BooleanSupplier roll) {
        blockRoll = roll;
        blocksWithPistol = true;
    }

    /**
     * Gives the body the player's rules: it blocks by its view and with no roll, and throws from any side.
     *
     * @param looking a unit direction, which the caller keeps up to date
     * @param blocks false for a player who is never to block
     */
    public void followPlayerRules(Vec2 looking, boolean blocks) {
        view = looking;
        blockLikeAPlayer(() -> blocks);
    }

    /** The attack that the body is playing. */
    public @Nullable CompiledAttack playing() {
        return attack != null && body.playback().clip() == attack.clip() ? attack : null;
    }

    /** Starts an attack, if the stance, the combo so far and the last animation allow it. Returns whether it did. */
    public boolean attack(AttackType move) {
        MeleeMoveMetadata spec = MeleeMoveMetadata.of(move);
        CompiledAttack next = spec.performable() && fits(spec) && follows(spec)
                ? moveSet.drawStrike(move, body.randomStreams())
                : null;
        if (next == null || !isReadyFor(next)) {
            return false;
        }
        creditTo(FightListener.NO_TECHNIQUE);
        start(next);
        return true;
    }

    /** Starts a throw if nothing prevents it. Returns whether it did. */
    public boolean throwAt(ThrowType move, Body victim) {
        if (!isReady()
                || !fits(MeleeMoveMetadata.of(move))
                || throwObstacle(MeleeMoveMetadata.of(move), victim) != null) {
            return false;
        }
        creditTo(FightListener.NO_TECHNIQUE);
        startThrow(move, victim);
        return true;
    }

    /** Starts an evade, if the body has it and is in its stance. Returns whether it did. */
    public boolean evade(EvadeType move, Body attacker) {
        AnimationClip clip = moveSet.clip(move);
        if (clip == null || !isReady() || !fits(MeleeMoveMetadata.of(move))) {
            return false;
        }
        play(move, clip, BodyActivity.EVADING, clip.frames());
        SoundPropagation.evade(body, clip);
        body.fight().listener().dodged(body.fight().frame(), body.index(), attacker.index());
        return true;
    }

    /** For this frame, turns to an attacker and takes the stance that blocks the attack that it is playing. */
    public void guard(Body attacker) {
        CompiledAttack incoming = simulation.movesOf(attacker).playing();
        AttackBlockTraits traits = incoming == null ? AttackBlockTraits.NONE : incoming.traits();
        body.locomotion().turnTowards(attacker.x() - body.x(), attacker.z() - body.z());
        if (!traits.high() && (traits.low() || body.stance().isCrouching())) {
            body.locomotion().crouch();
        }
    }

    /** Whether the attack would hit if it started now, by the prediction that the game's AI makes. */
    public boolean wouldHit(AttackType move, Body target) {
        CompiledAttack planned = moveSet.strike(move);
        return planned != null
                && simulation.planning.framesUntilHit(planned, 0, body, target, null) != ReachPredictor.NEVER;
    }

    /** The frames until the attack that another body is playing hits this one, or {@link ReachPredictor#NEVER}. */
    public int framesUntilHitBy(Body attacker) {
        CompiledAttack incoming = simulation.movesOf(attacker).playing();
        return incoming == null
                ? ReachPredictor.NEVER
                : simulation.defence.framesUntilHit(
                        incoming, attacker.playback().played(), attacker, body, null);
    }

    /** What the body would block right now, before any roll; null if it cannot block this attacker. */
    public @Nullable BlockHeights guardAgainst(Body attacker) {
        boolean stopping = body.stance() == Stance.STAND && body.locomotion().framesToSettle() > 0;
        boolean steady =
                body.activity() == BodyActivity.BLOCKING || (body.activity() == BodyActivity.FREE && !stopping);
        boolean handsFree = body.heldWeaponType() == HeldWeaponType.EMPTY
                || (blocksWithPistol && body.heldWeaponType() == HeldWeaponType.ONE_HANDED_WEAPON);
        return steady && handsFree && !body.playback().isStunned() && watches(attacker)
                ? moveSet.guard(body.stance())
                : null;
    }

    /** Why a throw cannot be made on this victim now; null if it can. */
    public @Nullable TechniqueAbortReason throwObstacle(MeleeMoveMetadata spec, Body victim) {
        CompiledThrow toss = moveSet.throwOf((ThrowType) spec.type(), victim.stance());
        if (toss == null || !isThrowable(victim)) {
            return victim.isDown() ? TechniqueAbortReason.TARGET_DOWN : TechniqueAbortReason.UNTHROWABLE;
        }
        if (!faces(victim, THROW_COSINE)) {
            return TechniqueAbortReason.NOT_FACING;
        }
        if (body.distanceTo(victim) > throwRange(toss)
                || !body.fight().terrain().canSee(body.x(), 0, body.z(), victim.x(), 0, victim.z())) {
            return TechniqueAbortReason.OUT_OF_THROW_RANGE;
        }
        double alike = body.forwardPart(victim.facingX(), victim.facingZ());
        boolean onItsSide = view != null
                ? spec.throwsFromBehind() == (alike > 0)
                : (spec.throwsFromBehind() ? alike : -alike) > THROW_COSINE;
        if (!onItsSide) {
            return TechniqueAbortReason.WRONG_SIDE;
        }
        HeldWeaponType wanted = spec.takesRifle() ? HeldWeaponType.TWO_HANDED_WEAPON : HeldWeaponType.ONE_HANDED_WEAPON;
        return spec.disarms() && victim.heldWeaponType() != wanted ? TechniqueAbortReason.NO_WEAPON_TO_TAKE : null;
    }

    /** The distance from which this body can make a throw. */
    public double throwRange(CompiledThrow toss) {
        return view != null ? Math.min(toss.range(), PLAYER_THROW_RANGE) : toss.range();
    }

    /** Whether the body can start a move that follows no other. */
    public boolean isReady() {
        return isIdle() && !body.playback().isPausing();
    }

    /** Whether nothing but a pause could keep the body from starting a move. */
    public boolean isIdle() {
        AnimationPlayback playback = body.playback();
        return (body.activity() == BodyActivity.FREE || body.activity() == BodyActivity.LYING)
                && !playback.isStunned()
                && !playback.isDazed()
                && !playback.hasQueued();
    }

    private static boolean isThrowable(Body victim) {
        return victim.isAlive()
                && victim.activity() != BodyActivity.THROWN
                && victim.activity() != BodyActivity.THROWING
                && !victim.bodySpec().traits().cantTouchThis()
                && !victim.isInvulnerable();
    }

    void reset() {
        attack = null;
        damageDealt = 0;
        throwInProgress.reset();
        controller.reset();
    }

    /** Credits the hits and damage that follow to a new use of a technique. */
    public void creditTo(int technique) {
        creditedTechnique = technique;
        landed = false;
    }

    /** The hit points dealt in melee in this duel. */
    public int damageDealt() {
        return damageDealt;
    }

    void creditHit() {
        if (!landed) {
            landed = true;
            body.fight().listener().techniqueLanded(body.fight().frame(), body.index(), creditedTechnique);
        }
    }

    void creditDamage(int damage) {
        if (damage > 0) {
            damageDealt += damage;
            body.fight().listener().techniqueDealt(body.fight().frame(), body.index(), creditedTechnique, damage);
        }
    }

    boolean passesBlockRoll() {
        return blockRoll.getAsBoolean();
    }

    /** Whether the body is in the move's stance. A run can end in a standing move at once. */
    public boolean fits(MeleeMoveMetadata move) {
        Stance stance = body.stance();
        return move.before() == null
                || move.before() == stance
                || (move.before() == Stance.STAND && (stance.isRunning() || stance.isStartingToRun()));
    }

    /** Whether the move is not a follow-up, or follows the attack that is playing or has just ended. */
    public boolean follows(MeleeMoveMetadata move) {
        return move.mustFollow().isEmpty()
                || (attack != null
                        && reelsAtStrike == body.playback().reels()
                        && body.fight().frame() - strikeEnds <= COMBO_MEMORY_FRAMES
                        && attack.move().type() instanceof AttackType last
                        && move.mustFollow().contains(last));
    }

    public boolean isReadyFor(CompiledAttack next) {
        AnimationPlayback playback = body.playback();
        if (playback.hasQueued()
                || (body.stance().isJumping() && !body.locomotion().isAirborne())) {
            return false;
        }
        CompiledAttack current = playing();
        if (current != null) {
            return playback.played() >= current.cancelFrames() && current.linksTo(next);
        }
        return isIdle()
                && (!playback.isPausing()
                        || (attack != null && playback.pausesAfter(attack.clip()) && attack.linksTo(next)));
    }

    public void start(CompiledAttack next) {
        attack = next;
        simulation.expect(next.firstFrame(), next.lastFrame());
        strikeEnds = body.fight().frame() + next.clip().frames();
        reelsAtStrike = body.playback().reels();
        play(next.move().type(), next.clip(), BodyActivity.ATTACKING, next.cancelFrames());
    }

    /** Starts a throw that has no {@link #throwObstacle}. */
    public void startThrow(ThrowType move, Body victim) {
        CompiledThrow toss = moveSet.throwOf(move, victim.stance());
        if (toss != null) {
            play(move, toss.thrower(), BodyActivity.THROWING, toss.thrower().frames());
            simulation.expect(0, Math.max(toss.thrower().frames(), toss.victim().frames()) + 1);
            throwInProgress.launch(toss, victim);
        }
    }

    public void play(MoveType move, AnimationClip clip, BodyActivity activity, int atomicFrames) {
        Fight fight = body.fight();
        body.play(clip, activity, atomicFrames);
        fight.listener().moveStarted(fight.frame(), body.index(), move.name());
    }

    private boolean watches(Body attacker) {
        return view == null ? faces(attacker, BLOCK_COSINE) : isInCone(attacker, view.x, view.z, BLOCK_COSINE);
    }

    private boolean faces(Body other, double cosine) {
        return isInCone(other, body.facingX(), body.facingZ(), cosine);
    }

    private boolean isInCone(Body other, double alongX, double alongZ, double cosine) {
        double apartX = other.x() - body.x();
        double apartZ = other.z() - body.z();
        double ahead = apartX * alongX + apartZ * alongZ;
        return ahead >= 0 && ahead * ahead >= cosine * cosine * (apartX * apartX + apartZ * apartZ);
    }
}
