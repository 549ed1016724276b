package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.AttackBlockTraits;
import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.TechniqueAnalysis;
import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.game.TechniqueFlag;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A technique, with everything that can be computed before a fight. */
final class CompiledTechnique {
    /** The technique's place in the profile, counted through all three lists. */
    final int number;

    final TechniqueBranch branch;
    final double weight;
    final int repeatDelay;
    final boolean interruptible;
    final boolean generous;
    final boolean ignoresDanger;
    final boolean damaging;
    final boolean hasWave;
    final @Nullable ZeroWeightReason never;
    final @Nullable BodySide direction;

    /** The side that it turns to the target: its direction, or else the front. */
    final BodySide side;

    /** Null if it can start from any stance. */
    final @Nullable Stance openingStance;

    /** The combined traits of its attacks; null if it has none. */
    final @Nullable AttackBlockTraits traits;

    final CompiledMove[] steps;
    /** By step: whether it is an attack that another follows directly. */
    final boolean[] hasFollowUp;

    /** How many steps come before the first attack, throw or {@code RandomStop}. */
    final int leadIn;

    /** The attack at which weighting stops examining moves; null if it does not stop at an attack. */
    final CompiledMove.@Nullable Attack opener;

    final CompiledMove.@Nullable Throw toss;

    /** The first attack frame, by which it leads a moving target. */
    final int leadFrames;

    CompiledTechnique(
            int number,
            TechniqueBranch branch,
            Technique technique,
            TechniqueAnalysis check,
            List<CompiledMove> moves) {
        this.number = number;
        this.branch = branch;
        weight = Math.max(0, technique.weight().or(CompiledMeleeProfile.USUAL_WEIGHT));
        // The game adds the delay to its clock in 32 bits, so one that is stored as negative is no delay.
        repeatDelay = technique.repeatDelay().isAbove(Integer.MAX_VALUE)
                ? 0
                : Math.min(technique.repeatDelay().or(0), CompiledMeleeProfile.MOST_FRAMES);
        interruptible = technique.flags().has(TechniqueFlag.Interruptible);
        generous = technique.flags().has(TechniqueFlag.GenerousDir);
        steps = moves.toArray(CompiledMove[]::new);
        hasFollowUp = new boolean[steps.length];
        for (int index = 0; index < steps.length; index++) {
            hasFollowUp[index] = check.followUpOf(index).isPresent();
        }
        never = check.never(branch).map(TechniqueAnalysis.Never::reason).orElse(unplayable(check));
        direction = check.direction().orElse(null);
        side = Objects.requireNonNullElse(direction, BodySide.FRONT);
        MeleeMoveMetadata first = moves.isEmpty() ? null : moves.get(0).move();
        openingStance = first == null ? null : first.before();
        ignoresDanger = first != null && first.ignoresDanger();
        damaging = moves.stream().anyMatch(step -> step.move().isAttackOrThrow());
        hasWave = moves.stream().anyMatch(step -> step.move().type() == ManeuverType.BarabasWave);
        List<CompiledMove.Attack> attacks = only(CompiledMove.Attack.class, moves);
        traits = attacks.stream()
                .map(attack -> attack.strike().traits())
                .reduce(AttackBlockTraits::union)
                .orElse(null);
        leadFrames = attacks.isEmpty() ? 0 : attacks.get(0).strike().firstFrame();
        toss = only(CompiledMove.Throw.class, moves).stream().findFirst().orElse(null);
        leadIn = (int) moves.stream()
                .takeWhile(step -> !step.move().isAttackOrThrow() && step.move().type() != ManeuverType.RandomStop)
                .count();
        opener = leadIn < steps.length && steps[leadIn] instanceof CompiledMove.Attack attack ? attack : null;
    }

    /** Whether weighting stops at a throw: the first move after the lead-in is one. */
    boolean opensWithThrow() {
        return leadIn < steps.length && steps[leadIn] instanceof CompiledMove.Throw;
    }

    /** Rules out an unplayable technique, or the moves before a mistyped attack would be played alone. */
    private static @Nullable ZeroWeightReason unplayable(TechniqueAnalysis check) {
        if (!check.isCertain() && !check.isDamaging()) {
            return ZeroWeightReason.UNREADABLE_MOVE;
        }
        return check.validMoves().isEmpty() ? ZeroWeightReason.FIRST_MOVE_BROKEN : null;
    }

    private static <T> List<T> only(Class<T> kind, List<CompiledMove> moves) {
        return moves.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
