package aiprof.validators.facts;

import aiprof.model.game.EvadeType;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.TechniqueCheck;
import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.Technique;
import aiprof.model.tree.Located;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Picks the single flaw to report for a technique. */
record Diagnosis(Technique technique, Branch branch, AnimationLibrary library, TechniqueCheck check) {
    static OptionalInt firstIndex(List<MoveSpec> moves, Predicate<MoveSpec> test) {
        return IntStream.range(0, moves.size())
                .filter(index -> test.test(moves.get(index)))
                .findFirst();
    }

    Plan plan(boolean mayHaveLostMoves) {
        if (technique.weight().is(0)) {
            return with(Flaw.SWITCHED_OFF, technique.weight());
        }
        if (mayHaveLostMoves
                || !check.isCertain()
                || !technique.node().child("Moves").isPresent()) {
            return with(Flaw.UNKNOWN, technique);
        }
        if (technique.moves().isEmpty()) {
            return with(Flaw.EMPTY, technique);
        }
        return crash().or(this::wrongList)
                .or(this::hopelessMove)
                .or(this::brokenMove)
                .or(this::neverWeighted)
                .orElseGet(() -> with(Flaw.NONE, technique));
    }

    private Optional<Plan> crash() {
        return check.broken()
                .filter(broken -> branch == Branch.ATTACK
                        && check.never(branch).isEmpty()
                        && check.moves().stream().skip(broken.index() + 1L).anyMatch(MoveSpec::isAttackOrThrow))
                .map(broken -> with(Flaw.CRASHES, broken.move()));
    }

    private Optional<Plan> wrongList() {
        List<MoveSpec> moves = check.moves();
        OptionalInt misfit =
                switch (branch) {
                    case ATTACK -> firstIndex(moves, move -> move.type() instanceof EvadeType);
                    case EVADE ->
                        IntStream.range(0, moves.size())
                                .filter(index -> index > 0 || !(moves.get(0).type() instanceof EvadeType))
                                .findFirst();
                    case MANEUVER -> firstIndex(moves, MoveSpec::isOffensive);
                };
        return at(Flaw.WRONG_LIST, misfit);
    }

    private Optional<Plan> hopelessMove() {
        List<MoveSpec> moves = check.moves();
        int first = check.firstMove();
        boolean opensWithFollowUp =
                first < moves.size() && !moves.get(first).mustFollow().isEmpty();
        return at(Flaw.IMPOSSIBLE_MOVE, firstIndex(moves, move -> !move.performable()))
                .or(() ->
                        at(Flaw.OPENS_WITH_FOLLOW_UP, opensWithFollowUp ? OptionalInt.of(first) : OptionalInt.empty()));
    }

    private Optional<Plan> brokenMove() {
        return check.broken()
                .map(broken -> with(
                        broken.fault() == TechniqueCheck.Fault.NO_ANIMATION
                                ? Flaw.MISSING_ANIMATION
                                : Flaw.BROKEN_CHAIN,
                        broken.move()));
    }

    private Optional<Plan> neverWeighted() {
        return check.never(branch).map(never -> {
            boolean position = never.reason() == ZeroReason.NOTHING_TO_POSITION_FOR
                    || never.reason() == ZeroReason.SECOND_POSITION;
            return with(
                    position ? Flaw.POINTLESS_POSITION : Flaw.MISSING_ANIMATION,
                    Objects.requireNonNullElse(never.move(), technique));
        });
    }

    private Optional<Plan> at(Flaw flaw, OptionalInt index) {
        return index.isPresent() ? Optional.of(with(flaw, technique.moves().get(index.getAsInt()))) : Optional.empty();
    }

    private Plan with(Flaw flaw, Located culprit) {
        return new Plan(technique, branch, library, check, flaw, culprit);
    }
}
