package aiprof.simulator.melee;

import aiprof.model.game.ManeuverType;
import aiprof.model.game.TechniqueFlag;
import aiprof.model.moves.AttackTraits;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.Side;
import aiprof.model.moves.Stance;
import aiprof.model.moves.TechniqueCheck;
import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.Technique;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A technique, with everything that can be computed before a fight. */
final class Plan {
    /** The technique's place in the profile, counted through all three lists. */
    final int number;

    final Branch branch;
    final double weight;
    final int repeatDelay;
    final boolean interruptible;
    final boolean generous;
    final boolean ignoresDanger;
    final boolean damaging;
    final boolean hasWave;
    final @Nullable ZeroReason never;
    final @Nullable Side direction;

    /** The side that it turns to the target: its direction, or else the front. */
    final Side side;

    /** Null if it can start from any stance. */
    final @Nullable Stance openingStance;

    /** The combined traits of its attacks; null if it has none. */
    final @Nullable AttackTraits traits;

    final Step[] steps;

    /** How many steps come before the first attack, throw or {@code RandomStop}. */
    final int leadIn;

    /** The attack at which weighting stops examining moves; null if it does not stop at an attack. */
    final Step.@Nullable Attack opener;

    final Step.@Nullable Toss toss;

    /** The first attack frame, by which it leads a moving target. */
    final int leadFrames;

    Plan(int number, Branch branch, Technique technique, TechniqueCheck check, List<Step> moves) {
        this.number = number;
        this.branch = branch;
        weight = Math.max(0, technique.weight().or(Style.USUAL_WEIGHT));
        // The game adds the delay to its clock in 32 bits, so one that is stored as negative is no delay.
        repeatDelay = technique.repeatDelay().isAbove(Integer.MAX_VALUE)
                ? 0
                : Math.min(technique.repeatDelay().or(0), Style.MOST_FRAMES);
        interruptible = technique.flags().has(TechniqueFlag.Interruptible);
        generous = technique.flags().has(TechniqueFlag.GenerousDir);
        steps = moves.toArray(Step[]::new);
        never = check.never(branch).map(TechniqueCheck.Never::reason).orElse(unplayable(check));
        direction = check.direction().orElse(null);
        side = Objects.requireNonNullElse(direction, Side.FRONT);
        MoveSpec first = moves.isEmpty() ? null : moves.get(0).move();
        openingStance = first == null ? null : first.before();
        ignoresDanger = first != null && first.ignoresDanger();
        damaging = moves.stream().anyMatch(step -> step.move().isAttackOrThrow());
        hasWave = moves.stream().anyMatch(step -> step.move().type() == ManeuverType.BarabasWave);
        List<Step.Attack> attacks = only(Step.Attack.class, moves);
        traits = attacks.stream()
                .map(attack -> attack.strike().traits())
                .reduce(AttackTraits::union)
                .orElse(null);
        leadFrames = attacks.isEmpty() ? 0 : attacks.get(0).strike().firstFrame();
        toss = only(Step.Toss.class, moves).stream().findFirst().orElse(null);
        leadIn = (int) moves.stream()
                .takeWhile(step -> !step.move().isAttackOrThrow() && step.move().type() != ManeuverType.RandomStop)
                .count();
        opener = leadIn < steps.length && steps[leadIn] instanceof Step.Attack attack ? attack : null;
    }

    /** Whether weighting stops at a throw: the first move after the lead-in is one. */
    boolean opensWithThrow() {
        return leadIn < steps.length && steps[leadIn] instanceof Step.Toss;
    }

    /** Rules out an unplayable technique, or the moves before a mistyped attack would be played alone. */
    private static @Nullable ZeroReason unplayable(TechniqueCheck check) {
        if (!check.isCertain() && !check.isDamaging()) {
            return ZeroReason.UNREADABLE_MOVE;
        }
        return check.validMoves().isEmpty() ? ZeroReason.FIRST_MOVE_BROKEN : null;
    }

    private static <T> List<T> only(Class<T> kind, List<Step> moves) {
        return moves.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
