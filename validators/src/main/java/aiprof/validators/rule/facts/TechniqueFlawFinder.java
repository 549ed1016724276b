package aiprof.validators.rule.facts;

import aiprof.model.field.Located;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.TechniqueAnalysis;
import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.game.EvadeType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Picks the single flaw to report for a technique. */
record TechniqueFlawFinder(
        Technique technique, TechniqueBranch branch, AnimationLibrary library, TechniqueAnalysis check) {
    static OptionalInt firstIndex(List<MeleeMoveMetadata> moves, Predicate<MeleeMoveMetadata> test) {
        return IntStream.range(0, moves.size())
                .filter(index -> test.test(moves.get(index)))
                .findFirst();
    }

    AnalysedTechnique plan(boolean mayHaveLostMoves) {
        Optional<AnalysedTechnique> crashOnLoad = throwWithoutSource();
        if (crashOnLoad.isPresent()) {
            return crashOnLoad.get();
        }
        if (technique.weight().is(0)) {
            return with(TechniqueFlaw.SWITCHED_OFF, technique.weight());
        }
        if (mayHaveLostMoves
                || !check.isCertain()
                || !technique.node().child("Moves").isPresent()) {
            return with(TechniqueFlaw.UNKNOWN, technique);
        }
        if (technique.moves().isEmpty()) {
            return with(TechniqueFlaw.EMPTY, technique);
        }
        return crash().or(this::wrongList)
                .or(this::hopelessMove)
                .or(this::brokenMove)
                .or(this::neverWeighted)
                .orElseGet(() -> with(TechniqueFlaw.NONE, technique));
    }

    /** The game looks up every move as far as a broken one, whatever the technique's weight. */
    private Optional<AnalysedTechnique> throwWithoutSource() {
        List<MeleeMoveMetadata> lookedUp = check.broken()
                .filter(broken -> broken.fault() == TechniqueAnalysis.Fault.NO_ANIMATION)
                .map(broken -> check.moves().subList(0, broken.index() + 1))
                .orElseGet(check::validMoves);
        return at(
                TechniqueFlaw.THROW_WITHOUT_SOURCE,
                firstIndex(
                        lookedUp,
                        move -> move.type() instanceof ThrowType
                                && library.throwWithoutSource(move).isPresent()));
    }

    private Optional<AnalysedTechnique> crash() {
        return check.broken()
                .filter(broken -> branch == TechniqueBranch.ATTACK
                        && check.never(branch).isEmpty()
                        && check.moves().stream()
                                .skip(broken.index() + 1L)
                                .anyMatch(MeleeMoveMetadata::isAttackOrThrow))
                .map(broken -> with(TechniqueFlaw.CRASHES, broken.move()));
    }

    private Optional<AnalysedTechnique> wrongList() {
        List<MeleeMoveMetadata> moves = check.moves();
        OptionalInt misfit =
                switch (branch) {
                    case ATTACK -> firstIndex(moves, move -> move.type() instanceof EvadeType);
                    case EVADE ->
                        IntStream.range(0, moves.size())
                                .filter(index -> index > 0 || !(moves.get(0).type() instanceof EvadeType))
                                .findFirst();
                    case MANEUVER -> firstIndex(moves, MeleeMoveMetadata::isOffensive);
                };
        return at(TechniqueFlaw.WRONG_LIST, misfit);
    }

    private Optional<AnalysedTechnique> hopelessMove() {
        List<MeleeMoveMetadata> moves = check.moves();
        int first = check.firstMove();
        boolean opensWithFollowUp =
                first < moves.size() && !moves.get(first).mustFollow().isEmpty();
        return at(TechniqueFlaw.IMPOSSIBLE_MOVE, firstIndex(moves, move -> !move.performable()))
                .or(() -> at(
                        TechniqueFlaw.OPENS_WITH_FOLLOW_UP,
                        opensWithFollowUp ? OptionalInt.of(first) : OptionalInt.empty()));
    }

    private Optional<AnalysedTechnique> brokenMove() {
        return check.broken()
                .map(broken -> with(
                        broken.fault() == TechniqueAnalysis.Fault.NO_ANIMATION
                                ? TechniqueFlaw.MISSING_ANIMATION
                                : TechniqueFlaw.BROKEN_CHAIN,
                        broken.move()));
    }

    private Optional<AnalysedTechnique> neverWeighted() {
        return check.never(branch).map(never -> {
            boolean position = never.reason() == ZeroWeightReason.NOTHING_TO_POSITION_FOR
                    || never.reason() == ZeroWeightReason.SECOND_POSITION;
            return with(
                    position ? TechniqueFlaw.POINTLESS_POSITION : TechniqueFlaw.MISSING_ANIMATION,
                    Objects.requireNonNullElse(never.move(), technique));
        });
    }

    private Optional<AnalysedTechnique> at(TechniqueFlaw flaw, OptionalInt index) {
        return index.isPresent() ? Optional.of(with(flaw, technique.moves().get(index.getAsInt()))) : Optional.empty();
    }

    private AnalysedTechnique with(TechniqueFlaw flaw, Located culprit) {
        return new AnalysedTechnique(technique, branch, library, check, flaw, culprit);
    }
}
