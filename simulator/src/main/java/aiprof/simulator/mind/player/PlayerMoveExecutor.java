package aiprof.simulator.mind.player;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.ThrowType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.moves.CompiledAttack;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gets a player to the distance and the stance for one move, and gives its presses. */
final class PlayerMoveExecutor {
    /** As near as a player goes of its own accord. */
    private static final double CLOSEST = 7.5;

    /** How far inside its full reach a move is started at the usual spacing, and at the far one. */
    private static final double USUAL_MARGIN = 4;

    private static final double FAR_MARGIN = 0.5;

    /** A jump starts this many frames of travel before the enemy is in reach. */
    private static final int JUMP_LEAD_FRAMES = 20;

    /** What became of the attempt on one frame. */
    enum Progress {
        UNDER_WAY,
        PRESSED,
        UNSUITABLE
    }

    private final PlayerMind mind;
    private final Body body;
    private final PlayerInputRules controls;
    private final PlayerStrategy.Spacing spacing;
    private final boolean avoidsChanceThrows;
    private @Nullable PlayerMove combo;
    private int pressesMade;

    PlayerMoveExecutor(PlayerMind mind, PlayerStrategy.Spacing spacing, boolean avoidsChanceThrows) {
        this.mind = mind;
        this.spacing = spacing;
        this.avoidsChanceThrows = avoidsChanceThrows;
        body = mind.body;
        controls = mind.controls;
    }

    void dropCombo() {
        combo = null;
    }

    /** Whether the attack that is playing has a next press in its combo. */
    boolean hasFollowUp() {
        CompiledAttack playing = mind.moves.playing();
        return combo != null
                && playing != null
                && pressesMade < combo.presses().size()
                && playing.move().type() == combo.presses().get(pressesMade - 1);
    }

    /** Whether the enemy is plainly beyond the next attack of the combo. */
    boolean followUpWouldMiss(Body enemy) {
        return enemy.isDown()
                || body.distanceTo(enemy)
                        > reach(Objects.requireNonNull(combo).attacks().get(pressesMade)) + USUAL_MARGIN;
    }

    void followUp() {
        if (controls.press(Objects.requireNonNull(combo).presses().get(pressesMade))) {
            pressesMade++;
        }
    }

    /**
     * Works towards a move for one frame.
     *
     * @param error by how much the player overrates its reach
     */
    Progress deliver(PlayerMove move, Body enemy, double error) {
        Stance stance = move.stance();
        if (stance.isJumping()) {
            return jumpAt(move, enemy, error);
        }
        if (!isInRange(move, enemy, error) || (stance.isRunning() && body.stance() != stance)) {
            mind.footwork.approach(enemy, move.side());
            return Progress.UNDER_WAY;
        }
        controls.turnSideTo(move.side(), enemy);
        if (stance == Stance.CROUCH || (stance == Stance.CROUCH_START && body.stance() != Stance.CROUCH)) {
            body.locomotion().crouch();
        }
        boolean poised = mind.moves.fits(MeleeMoveMetadata.of(move.presses().get(0)))
                && controls.hasOnSide(move.side(), enemy)
                && mind.moves.isReady();
        return poised && suits(move, enemy) ? press(move) : Progress.UNDER_WAY;
    }

    /** Whether it stands near enough to start a move. */
    boolean isInRange(PlayerMove move, Body enemy, double error) {
        double distance = body.distanceTo(enemy);
        if (distance <= CLOSEST || body.touches(enemy)) {
            return body.canGetAt(enemy);
        }
        double receding =
                (enemy.velocityX() * (enemy.x() - body.x()) + enemy.velocityZ() * (enemy.z() - body.z())) / distance;
        double margin = spacing == PlayerStrategy.Spacing.FAR ? FAR_MARGIN : USUAL_MARGIN;
        return spacing != PlayerStrategy.Spacing.CLOSE
                && distance + receding * move.windUp() <= reach(move) - margin + error
                && body.canGetAt(enemy);
    }

    /** A throw waits until the enemy shows the right side, in a stance that it can be thrown from. */
    private boolean suits(PlayerMove move, Body enemy) {
        if (!(move.type() instanceof ThrowType toss)) {
            return true;
        }
        TechniqueAbortReason obstacle = mind.moves.throwObstacle(MeleeMoveMetadata.of(toss), enemy);
        if (obstacle == TechniqueAbortReason.WRONG_SIDE) {
            mind.footwork.circle(enemy, MeleeMoveMetadata.of(toss).throwsFromBehind());
        } else if (obstacle != null) {
            mind.footwork.approach(enemy, BodySide.FRONT);
        }
        return obstacle == null;
    }

    private Progress jumpAt(PlayerMove move, Body enemy, double error) {
        double speed = move.stance().heading() == null
                ? 0
                : body.bodySpec().movements().gait(move.side()).speed();
        controls.turnSideTo(move.side(), enemy);
        if (body.stance().isJumping()) {
            return body.locomotion().isAirborne()
                            && mind.moves.wouldHit(move.presses().get(0), enemy)
                    ? press(move)
                    : Progress.UNDER_WAY;
        }
        if (!isInRange(move, enemy, error + speed * JUMP_LEAD_FRAMES)) {
            mind.footwork.approach(enemy, move.side());
        } else if (controls.hasOnSide(move.side(), enemy)) {
            body.locomotion().jump(enemy.x() - body.x(), enemy.z() - body.z(), speed);
        }
        return Progress.UNDER_WAY;
    }

    private Progress press(PlayerMove move) {
        AttackType first = move.presses().get(0);
        if (avoidsChanceThrows && !move.isThrow() && controls.wouldThrow(first)) {
            return Progress.UNSUITABLE;
        }
        controls.press(first);
        combo = move;
        pressesMade = 1;
        return Progress.PRESSED;
    }

    /** The farthest that the middle of an enemy can be. */
    private double reach(PlayerMove move) {
        return move.type() instanceof ThrowType toss
                ? mind.moves.throwRange(
                        Objects.requireNonNull(mind.moves.moveSet().throwOf(toss, Stance.STAND)))
                : reach(move.attacks().get(0));
    }

    private double reach(CompiledAttack attack) {
        return attack.reach() + mind.assume(Assumption.BODY_RADIUS);
    }
}
