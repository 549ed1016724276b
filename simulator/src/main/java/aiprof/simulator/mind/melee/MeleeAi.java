package aiprof.simulator.mind.melee;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.MeleeController;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import org.jspecify.annotations.Nullable;

/** The game's melee AI for one body. A mind runs it on each frame that its combat movement is Melee. */
public final class MeleeAi implements MeleeController {
    private static final double CLOSE_ENOUGH = 8;
    private static final int MOST_IDLE_FRAMES = 30;
    private static final int SUSPENDED_FRAMES = 90;

    final MeleeMovePlayer meleeMovePlayer;
    final AttackTurn turn;
    final @Nullable MeleeDecisionMaker meleeDecisionMaker;

    private final Body body;
    private final MeleeSimulation meleeSimulation;
    private @Nullable MeleeMovePlayer enemy;
    private int lastFrame;
    private int idleFrames;
    private int resumesAt;
    private boolean passive;

    MeleeAi(
            MeleeMovePlayer meleeMovePlayer,
            @Nullable CompiledMeleeProfile compiledMeleeProfile,
            MeleeSimulation meleeSimulation) {
        this.meleeMovePlayer = meleeMovePlayer;
        this.meleeSimulation = meleeSimulation;
        body = meleeMovePlayer.body();
        turn = new AttackTurn(meleeMovePlayer, meleeSimulation);
        meleeDecisionMaker = compiledMeleeProfile == null
                ? null
                : new MeleeDecisionMaker(meleeMovePlayer, compiledMeleeProfile, meleeSimulation, turn);
        if (compiledMeleeProfile != null) {
            meleeMovePlayer.blockBy(() -> rollBlock(compiledMeleeProfile.defenceChances));
        }
    }

    @Override
    public boolean hasProfile() {
        return meleeDecisionMaker != null;
    }

    /** A passive, non-combatant or panicking AI fails every block roll. Each duel starts with this off. */
    @Override
    public void setPassive(boolean failsBlocks) {
        passive = failsBlocks;
    }

    /** Whether melee is suspended for a while, after the AI stood at its target with no technique to pick. */
    public boolean isSuspended() {
        return body.fight().frame() < resumesAt;
    }

    /** The number of the technique under way, or {@link FightListener#NO_TECHNIQUE}. */
    public int technique() {
        CompiledTechnique compiledTechnique =
                meleeDecisionMaker != null && isEngaged() ? meleeDecisionMaker.compiledTechnique() : null;
        return compiledTechnique == null ? FightListener.NO_TECHNIQUE : compiledTechnique.number;
    }

    /** Gives this frame's orders. Returns false, having given none, if it has no profile or is suspended. */
    @Override
    public boolean fight(Body target) {
        if (meleeDecisionMaker == null || isSuspended()) {
            return false;
        }
        if (!carryOn(target)) {
            decide(meleeDecisionMaker, target);
        }
        return true;
    }

    @Override
    public boolean carryOn(Body target) {
        if (meleeDecisionMaker == null
                || !meleeDecisionMaker.isLocked()
                || !isEngagedWith(target)
                || turn.isContested()) {
            return false;
        }
        lastFrame = body.fight().frame();
        return true;
    }

    private void decide(MeleeDecisionMaker chooser, Body target) {
        MeleeMovePlayer opponent = enemy;
        if (opponent == null || !isEngagedWith(target)) {
            leave();
            opponent = meleeSimulation.fistsOf(target);
            enemy = opponent;
        }
        lastFrame = body.fight().frame();
        turn.update(target);
        if (chooser.act(opponent)) {
            idleFrames = 0;
        } else {
            idle(target);
        }
    }

    /** Gives up the technique and the attack turn. This also happens by itself once a frame goes by without a call. */
    public void leave() {
        if (enemy != null && meleeDecisionMaker != null) {
            meleeDecisionMaker.disengage();
        }
        enemy = null;
        idleFrames = 0;
        turn.release();
    }

    boolean isEngagedWith(Body target) {
        return enemy != null && enemy.body() == target && isEngaged();
    }

    void reset() {
        meleeMovePlayer.reset();
        leave();
        resumesAt = 0;
        passive = false;
        lastFrame = SimMath.LONG_AGO;
        if (meleeDecisionMaker != null) {
            meleeDecisionMaker.reset();
        }
    }

    private boolean isEngaged() {
        return body.fight().frame() - lastFrame <= 1;
    }

    /** A lying body gets up by itself. */
    private void idle(Body target) {
        double apartX = target.x() - body.x();
        double apartZ = target.z() - body.z();
        body.locomotion().turnTowards(apartX, apartZ);
        if (apartX * apartX + apartZ * apartZ > CLOSE_ENOUGH * CLOSE_ENOUGH) {
            body.locomotion().run(apartX, apartZ);
            idleFrames = 0;
        } else if (++idleFrames >= MOST_IDLE_FRAMES) {
            resumesAt = lastFrame + 1 + SUSPENDED_FRAMES;
            leave();
        }
    }

    private boolean rollBlock(DefenceChances defenceChances) {
        int attackers = enemy != null && isEngaged() ? meleeSimulation.attackersOn(enemy.body()) : 1;
        return !passive
                && body.randomStreams()
                        .roll(
                                RandomPurpose.BLOCK,
                                defenceChances.blockPercent(
                                        attackers, body.fight().difficulty()));
    }
}
