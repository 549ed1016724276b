package aiprof.simulator.melee;

import aiprof.model.game.ManeuverType;
import aiprof.model.game.PositionType;
import aiprof.model.game.ThrowType;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.Stance;
import aiprof.model.moves.Stances;
import aiprof.model.moves.TechniqueCheck;
import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.ManeuverMove;
import aiprof.model.profile.melee.Move;
import aiprof.model.profile.melee.PositionMove;
import aiprof.model.profile.melee.Technique;
import aiprof.model.value.FloatValue;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.moves.Repertoire;
import aiprof.simulator.moves.Throw;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiles techniques, measuring their moves with the animations of the profile's class. */
final class PlanCompiler {
    private static final double LARGEST = 1e6;

    private final Repertoire repertoire;
    private final Assumptions assumptions;
    private final List<Set<Stance>> reachable;
    private final Map<PositionType, Approach> approaches = new EnumMap<>(PositionType.class);

    PlanCompiler(Repertoire repertoire, Assumptions assumptions) {
        this.repertoire = repertoire;
        this.assumptions = assumptions;
        reachable = Approach.reachable(repertoire);
    }

    /** Compiles from the last move backwards, because a position move depends on the move it leads to. */
    Plan compile(int number, Branch branch, Technique technique) {
        TechniqueCheck check = TechniqueCheck.of(technique, repertoire.library());
        List<MoveSpec> valid = check.validMoves();
        List<Step> steps = new ArrayList<>();
        Step leadsTo = null;
        double idealRange = 0;
        boolean inCombo = false;
        for (int index = valid.size() - 1; index >= 0; index--) {
            Step step = step(valid.get(index), technique.moves().get(index), leadsTo, idealRange);
            if (step instanceof Step.Attack attack && !inCombo) {
                idealRange = attack.strike().idealRange();
            }
            inCombo = step instanceof Step.Attack || (inCombo && step instanceof Step.Maneuver);
            leadsTo = step.move().isAttackOrThrow() ? step : leadsTo;
            steps.add(step);
        }
        Collections.reverse(steps);
        return new Plan(number, branch, technique, check, steps);
    }

    /** The load-time checks guarantee that the class's move set has this move. */
    private Step step(MoveSpec spec, Move move, @Nullable Step leadsTo, double idealRange) {
        return switch (spec.category()) {
            case Attack -> new Step.Attack(spec, Objects.requireNonNull(repertoire.strike(spec.type())));
            case Throw -> new Step.Toss(spec, plannedThrow(spec));
            case Evade -> new Step.Evade(spec, Objects.requireNonNull(repertoire.clip(spec.type())));
            case Maneuver -> maneuver(spec, (ManeuverMove) move);
            case Position -> new Step.Position(spec, approach(spec), window((PositionMove) move), leadsTo, idealRange);
        };
    }

    private Throw plannedThrow(MoveSpec spec) {
        Stance victim = Stances.of(spec.victimState()).orElseThrow();
        return Objects.requireNonNull(repertoire.throwOf((ThrowType) spec.type(), victim));
    }

    private Approach approach(MoveSpec spec) {
        return approaches.computeIfAbsent(
                (PositionType) spec.type(), type -> new Approach(type, repertoire, reachable, assumptions));
    }

    private static Step.Window window(PositionMove move) {
        return new Step.Window(
                number(move.minRunInDist()), number(move.maxRunInDist()), Math.max(0, number(move.toleranceRange())));
    }

    private static Step maneuver(MoveSpec spec, ManeuverMove move) {
        double frames = Numbers.clamp(number(move.duration()) * Numbers.FRAMES_PER_SECOND, 0, Style.MOST_FRAMES);
        return new Step.Maneuver(
                spec,
                (int) Math.round(frames),
                number(spec.type() == ManeuverType.Advance ? move.minRange() : move.maxRange()),
                Math.max(0, number(move.thresholdRange())),
                number(move.minAngle()),
                number(move.maxAngle()),
                move.chance().or(0));
    }

    private static double number(FloatValue value) {
        return Numbers.within(value.or(0), LARGEST);
    }
}
