package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.StanceFactor;
import aiprof.model.mechanics.moves.StanceTransitions;
import aiprof.model.profile.game.PositionType;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.JumpArc;
import aiprof.simulator.world.RunningGait;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.moves.ClassMoveSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The cost of one type of {@code Position} move from each stance, and its speed. */
final class PositionMoveSpec {
    /**
     * The cost of the stance changes from one starting stance, counting a run's start but not its stop.
     *
     * @param factor 0 if no animations lead there
     */
    record Cost(double factor, boolean abortsAtOnce, double travel, int frames) {}

    final BodySide side;
    final boolean runsIn;
    final boolean jumps;
    final double runSpeed;
    final double jumpSpeed;
    final JumpArc jump;

    private final Cost[] costs = new Cost[Stance.values().length];

    /** {@code reachable} holds, for each stance in order, the stances that the animations lead to from it. */
    PositionMoveSpec(PositionType type, ClassMoveSet moveSet, List<Set<Stance>> reachable, Assumptions assumptions) {
        MeleeMoveMetadata move = MeleeMoveMetadata.of(type);
        side = Objects.requireNonNullElse(move.direction(), BodySide.FRONT);
        runsIn = move.isRunIn();
        jumps = move.after().isJumping();
        jump = moveSet.jump();
        runSpeed = moveSet.movements().gait(side).speed();
        double standing = type == PositionType.JumpUp ? 0 : jump.standingSpeed();
        jumpSpeed = runsIn ? Math.max(standing, runSpeed) : standing;
        int takeOff = jumps ? assumptions.useWhole(Assumption.TAKE_OFF_FRAMES) : 0;
        Stance via = runsIn ? Stance.running(side) : move.after();
        for (Stance from : Stance.values()) {
            StanceFactor factor = StanceFactor.of(type, from);
            boolean possible = reachable.get(from.ordinal()).contains(via)
                    && reachable.get(via.ordinal()).contains(move.after());
            BodySpec.Movements movements = moveSet.movements();
            RunningGait gait = movements.gait(side);
            boolean starts = runsIn && from.heading() != side;
            costs[from.ordinal()] = new Cost(
                    possible ? factor.value() : 0,
                    factor.abortsAtOnce(),
                    starts ? gait.startTravel() : 0,
                    changeFrames(from, via, movements) + (starts ? gait.startFrames() : 0) + takeOff);
        }
    }

    static List<Set<Stance>> reachable(ClassMoveSet moveSet) {
        return List.of(Stance.values()).stream()
                .map(from -> StanceTransitions.reachable(from, moveSet.library()))
                .toList();
    }

    Cost from(Stance stance) {
        return costs[stance.ordinal()];
    }

    /** The horizontal distance that the jump covers. */
    double flight() {
        return jumps ? jumpSpeed * jump.plannedFrames() : 0;
    }

    /** The time to get up, and to crouch or rise. */
    private static int changeFrames(Stance from, Stance to, BodySpec.Movements movements) {
        int steps = Math.abs(crouchDepth(from) - crouchDepth(to));
        return steps * movements.crouchStep().frames()
                + (from == Stance.PRONE ? movements.getUp().frames() : 0);
    }

    private static int crouchDepth(Stance stance) {
        return switch (stance) {
            case CROUCH -> 2;
            case CROUCH_START -> 1;
            default -> 0;
        };
    }
}
