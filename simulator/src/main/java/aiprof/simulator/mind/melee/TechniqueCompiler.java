package aiprof.simulator.mind.melee;

import aiprof.model.field.FloatValue;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.StanceTransitions;
import aiprof.model.mechanics.moves.TechniqueAnalysis;
import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.game.PositionType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.profile.melee.ManeuverMove;
import aiprof.model.profile.melee.PositionMove;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.moves.ClassMoveSet;
import aiprof.simulator.world.moves.CompiledThrow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiles techniques, measuring their moves with the animations of the profile's class. */
final class TechniqueCompiler {
    private static final double LARGEST = 1e6;

    private final ClassMoveSet moveSet;
    private final Assumptions assumptions;
    private final List<Set<Stance>> reachable;
    private final Map<PositionType, PositionMoveSpec> positionMoveSpecs = new EnumMap<>(PositionType.class);

    TechniqueCompiler(ClassMoveSet moveSet, Assumptions assumptions) {
        this.moveSet = moveSet;
        this.assumptions = assumptions;
        reachable = PositionMoveSpec.reachable(moveSet);
    }

    /** Compiles from the last move backwards, because a position move depends on the move it leads to. */
    CompiledTechnique compile(int number, TechniqueBranch branch, Technique technique) {
        TechniqueAnalysis check = TechniqueAnalysis.of(technique, moveSet.library());
        List<MeleeMoveMetadata> valid = check.validMoves();
        List<CompiledMove> steps = new ArrayList<>();
        CompiledMove leadsTo = null;
        double idealRange = 0;
        boolean inCombo = false;
        for (int index = valid.size() - 1; index >= 0; index--) {
            CompiledMove step = step(valid.get(index), technique.moves().get(index), leadsTo, idealRange);
            if (step instanceof CompiledMove.Attack attack && !inCombo) {
                idealRange = attack.strike().idealRange();
            }
            inCombo = step instanceof CompiledMove.Attack || (inCombo && step instanceof CompiledMove.Maneuver);
            leadsTo = step.move().isAttackOrThrow() ? step : leadsTo;
            steps.add(step);
        }
        Collections.reverse(steps);
        return new CompiledTechnique(number, branch, technique, check, steps);
    }

    /** The load-time checks guarantee that the class's move set has this move. */
    private CompiledMove step(
            MeleeMoveMetadata spec, TechniqueMove move, @Nullable CompiledMove leadsTo, double idealRange) {
        return switch (spec.category()) {
            case Attack -> new CompiledMove.Attack(spec, Objects.requireNonNull(moveSet.strike(spec.type())));
            case Throw -> new CompiledMove.Throw(spec, plannedThrow(spec));
            case Evade -> new CompiledMove.Evade(spec, Objects.requireNonNull(moveSet.clip(spec.type())));
            case Maneuver -> maneuver(spec, (ManeuverMove) move);
            case Position ->
                new CompiledMove.Position(spec, approach(spec), window((PositionMove) move), leadsTo, idealRange);
        };
    }

    private CompiledThrow plannedThrow(MeleeMoveMetadata spec) {
        Stance victim = StanceTransitions.of(spec.victimState()).orElseThrow();
        return Objects.requireNonNull(moveSet.throwOf((ThrowType) spec.type(), victim));
    }

    private PositionMoveSpec approach(MeleeMoveMetadata spec) {
        return positionMoveSpecs.computeIfAbsent(
                (PositionType) spec.type(), type -> new PositionMoveSpec(type, moveSet, reachable, assumptions));
    }

    private static CompiledMove.Window window(PositionMove move) {
        return new CompiledMove.Window(
                number(move.minRunInDist()), number(move.maxRunInDist()), Math.max(0, number(move.toleranceRange())));
    }

    private static CompiledMove maneuver(MeleeMoveMetadata spec, ManeuverMove move) {
        double frames =
                SimMath.clamp(number(move.duration()) * SimMath.FRAMES_PER_SECOND, 0, CompiledMeleeProfile.MOST_FRAMES);
        return new CompiledMove.Maneuver(
                spec,
                (int) Math.round(frames),
                number(spec.type() == ManeuverType.Advance ? move.minRange() : move.maxRange()),
                Math.max(0, number(move.thresholdRange())),
                number(move.minAngle()),
                number(move.maxAngle()),
                move.chance().or(0));
    }

    private static double number(FloatValue value) {
        return SimMath.within(value.or(0), LARGEST);
    }
}
