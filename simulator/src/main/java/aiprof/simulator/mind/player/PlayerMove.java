package aiprof.simulator.mind.player;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.MoveType;
import aiprof.model.profile.game.ThrowType;
import aiprof.simulator.world.moves.ClassMoveSet;
import aiprof.simulator.world.moves.CompiledAttack;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * An attack, a combo or a throw, as the presses that make it.
 *
 * @param type the throw, or the last of the attacks
 * @param attacks what each press plays; empty for a throw
 */
record PlayerMove(MoveType type, List<AttackType> presses, List<CompiledAttack> attacks) {
    /** Empty if the class lacks it, or if no input leads to it while the player is on its feet. */
    static Optional<PlayerMove> of(MeleeMoveMetadata move, ClassMoveSet moveSet) {
        if (move.type() instanceof ThrowType toss) {
            return move.disarms() || toss == ThrowType.Tackle || moveSet.throwOf(toss, Stance.STAND) == null
                    ? Optional.empty()
                    : Optional.of(new PlayerMove(toss, List.of(PlayerInputRules.pressFor(toss)), List.of()));
        }
        List<AttackType> presses = new ArrayList<>();
        List<CompiledAttack> attacks = new ArrayList<>();
        MeleeMoveMetadata step = move;
        while (step != null) {
            CompiledAttack attack = moveSet.strike(step.type());
            if (!(step.type() instanceof AttackType press)
                    || attack == null
                    || !step.performable()
                    || !leadsTowardsTarget(step)) {
                return Optional.empty();
            }
            presses.add(0, press);
            attacks.add(0, attack);
            step = step.mustFollow().isEmpty()
                    ? null
                    : MeleeMoveMetadata.of(step.mustFollow().get(0));
        }
        return Optional.of(new PlayerMove(move.type(), List.copyOf(presses), List.copyOf(attacks)));
    }

    private static boolean leadsTowardsTarget(MeleeMoveMetadata move) {
        Stance stance = move.before();
        return stance != null
                && stance != Stance.PRONE
                && (stance.heading() == null || stance.heading() == move.direction());
    }

    boolean isThrow() {
        return attacks.isEmpty();
    }

    /** The stance that it starts from. */
    Stance stance() {
        return Objects.requireNonNull(MeleeMoveMetadata.of(presses.get(0)).before());
    }

    /** The side that the enemy must be on. */
    BodySide side() {
        return PlayerInputRules.sideOf(presses.get(0));
    }

    boolean isLow() {
        return !isThrow()
                && attacks.get(0).traits().low()
                && !attacks.get(0).traits().high();
    }

    /** The frames before it can first hit. */
    int windUp() {
        return isThrow() ? 0 : attacks.get(0).firstFrame();
    }

    int damage() {
        return attacks.stream().mapToInt(CompiledAttack::damage).sum();
    }
}
