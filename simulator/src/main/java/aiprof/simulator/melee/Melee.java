package aiprof.simulator.melee;

import aiprof.simulator.core.Body;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.core.HandToHand;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Purpose;
import org.jspecify.annotations.Nullable;

/** The game's melee AI for one body. A mind runs it on each frame that its combat movement is Melee. */
public final class Melee implements HandToHand {
    private static final double CLOSE_ENOUGH = 8;
    private static final int MOST_IDLE_FRAMES = 30;
    private static final int SUSPENDED_FRAMES = 90;

    final Fists fists;
    final AttackTurn turn;
    final @Nullable Tactics tactics;

    private final Body body;
    private final Brawl brawl;
    private @Nullable Fists enemy;
    private int lastFrame;
    private int idleFrames;
    private int resumesAt;
    private boolean passive;

    Melee(Fists fists, @Nullable Style style, Brawl brawl) {
        this.fists = fists;
        this.brawl = brawl;
        body = fists.body();
        turn = new AttackTurn(fists, brawl);
        tactics = style == null ? null : new Tactics(fists, style, brawl, turn);
        if (style != null) {
            fists.blockBy(() -> rollBlock(style.reflexes));
        }
    }

    @Override
    public boolean hasProfile() {
        return tactics != null;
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
        Plan plan = tactics != null && isEngaged() ? tactics.plan() : null;
        return plan == null ? FightListener.NO_TECHNIQUE : plan.number;
    }

    /** Gives this frame's orders. Returns false, having given none, if it has no profile or is suspended. */
    @Override
    public boolean fight(Body target) {
        if (tactics == null || isSuspended()) {
            return false;
        }
        if (!carryOn(target)) {
            decide(tactics, target);
        }
        return true;
    }

    @Override
    public boolean carryOn(Body target) {
        if (tactics == null || !tactics.isLocked() || !isEngagedWith(target) || turn.isContested()) {
            return false;
        }
        lastFrame = body.fight().frame();
        return true;
    }

    private void decide(Tactics chooser, Body target) {
        Fists opponent = enemy;
        if (opponent == null || !isEngagedWith(target)) {
            leave();
            opponent = brawl.fistsOf(target);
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
        if (enemy != null && tactics != null) {
            tactics.disengage();
        }
        enemy = null;
        idleFrames = 0;
        turn.release();
    }

    boolean isEngagedWith(Body target) {
        return enemy != null && enemy.body() == target && isEngaged();
    }

    void reset() {
        fists.reset();
        leave();
        resumesAt = 0;
        passive = false;
        lastFrame = Numbers.LONG_AGO;
        if (tactics != null) {
            tactics.reset();
        }
    }

    private boolean isEngaged() {
        return body.fight().frame() - lastFrame <= 1;
    }

    /** A lying body gets up by itself. */
    private void idle(Body target) {
        double apartX = target.x() - body.x();
        double apartZ = target.z() - body.z();
        body.legs().turnTowards(apartX, apartZ);
        if (apartX * apartX + apartZ * apartZ > CLOSE_ENOUGH * CLOSE_ENOUGH) {
            body.legs().run(apartX, apartZ);
            idleFrames = 0;
        } else if (++idleFrames >= MOST_IDLE_FRAMES) {
            resumesAt = lastFrame + 1 + SUSPENDED_FRAMES;
            leave();
        }
    }

    private boolean rollBlock(Reflexes reflexes) {
        int attackers = enemy != null && isEngaged() ? brawl.attackersOn(enemy.body()) : 1;
        return !passive
                && body.dice()
                        .roll(
                                Purpose.BLOCK,
                                reflexes.blockPercent(attackers, body.fight().difficulty()));
    }
}
