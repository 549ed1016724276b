package aiprof.model.mechanics.moves;

import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.game.AnimationFlag;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.EvadeType;
import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.game.MoveType;
import aiprof.model.profile.game.PositionType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.profile.melee.TechniqueMove;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reproduces the game's load-time check of a technique, and finds whether its weight can ever exceed 0 (evidence:
 * engine). An animation that may exist counts as existing, and a move of unknown type ends the checks without a
 * verdict.
 */
public final class TechniqueAnalysis {
    /** Why the game rejects a move. */
    public enum Fault {
        NO_ANIMATION,
        /** The move needs a different stance than the previous move ends in. */
        WRONG_STANCE,
        /** The previous move is not an attack that this move can follow. */
        NOT_A_FOLLOW_UP,
        EVADE_NOT_FIRST,
        SECOND_THROW
    }

    /** The move at which the game stops checking, with its place in the technique. */
    public record Broken(TechniqueMove move, int index, Fault fault) {}

    /** Why the weight is always 0, and the move at fault if there is one. */
    public record Never(ZeroWeightReason reason, @Nullable TechniqueMove move) {}

    /** A follow-up that is never played, because the attack before it has a pause and no link to it. */
    public record UnlinkedFollowUp(TechniqueMove move, int index, Animation earlier, Animation followUp) {}

    private final Technique technique;
    private final AnimationLibrary library;
    private final List<MeleeMoveMetadata> specs = new ArrayList<>();
    private final int firstMove;
    private final @Nullable Broken broken;

    private TechniqueAnalysis(Technique technique, AnimationLibrary library) {
        this.technique = technique;
        this.library = library;
        for (TechniqueMove move : technique.moves()) {
            Optional<MoveType> type = move.knownType();
            if (type.isEmpty()) {
                break;
            }
            specs.add(MeleeMoveMetadata.of(type.get()));
        }
        firstMove = (int)
                specs.stream().takeWhile(MeleeMoveMetadata::isFreeManeuver).count();
        broken = findBroken();
    }

    /** Checks a technique against the animations of its profile's {@code CharacterClass}. */
    public static TechniqueAnalysis of(Technique technique, AnimationLibrary library) {
        return new TechniqueAnalysis(technique, library);
    }

    /** Whether the type of every move is known. */
    public boolean isCertain() {
        return specs.size() == technique.moves().size();
    }

    /** The moves up to the first whose type is unknown. */
    public List<MeleeMoveMetadata> moves() {
        return List.copyOf(specs);
    }

    /** The moves before the broken one, which are all that the game prepares. */
    public List<MeleeMoveMetadata> validMoves() {
        return List.copyOf(specs.subList(0, validCount()));
    }

    /** The index of the effective first move, skipping leading maneuvers that start from any stance. */
    public int firstMove() {
        return firstMove;
    }

    public Optional<Broken> broken() {
        return Optional.ofNullable(broken);
    }

    /** The index of the attack that directly follows this move, across any {@code RandomStop}; empty unless both are attacks. */
    public OptionalInt followUpOf(int index) {
        int next = index + 1;
        while (next < validCount() && specs.get(next).type() == ManeuverType.RandomStop) {
            next++;
        }
        return next < validCount()
                        && specs.get(index).type() instanceof AttackType
                        && specs.get(next).type() instanceof AttackType
                ? OptionalInt.of(next)
                : OptionalInt.empty();
    }

    /** The first follow-up that none of the earlier attack's animations allows. The technique is dropped there. */
    public Optional<UnlinkedFollowUp> unlinkedFollowUp() {
        return IntStream.range(0, validCount())
                .boxed()
                .flatMap(index -> followUpOf(index).stream().boxed().flatMap(next -> unlinked(index, next).stream()))
                .findFirst();
    }

    /** The direction of the first valid move that has one. */
    public Optional<BodySide> direction() {
        return validMoves().stream()
                .map(MeleeMoveMetadata::direction)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** Whether it has a valid attack or throw. */
    public boolean isDamaging() {
        return validMoves().stream().anyMatch(MeleeMoveMetadata::isAttackOrThrow);
    }

    /** Moves examined for weighting in {@code Attacks}: up to the first attack, throw or {@code RandomStop}. */
    public int examinedCount() {
        for (int index = 0; index < specs.size(); index++) {
            if (specs.get(index).isAttackOrThrow() || specs.get(index).type() == ManeuverType.RandomStop) {
                return index + 1;
            }
        }
        return specs.size();
    }

    /** Why the technique can never be chosen from this list, if that is so. */
    public Optional<Never> never(TechniqueBranch branch) {
        if (technique.weight().is(0)) {
            return Optional.of(new Never(ZeroWeightReason.WEIGHT_ZERO, null));
        }
        if (technique.moves().isEmpty()) {
            return Optional.of(new Never(ZeroWeightReason.NO_MOVES, null));
        }
        if (broken != null && broken.index() == firstMove) {
            return blame(ZeroWeightReason.FIRST_MOVE_BROKEN, firstMove);
        }
        return switch (branch) {
            case ATTACK -> neverAsAttack();
            case EVADE -> neverAsEvade();
            case MANEUVER -> neverAsManeuver();
        };
    }

    private Optional<UnlinkedFollowUp> unlinked(int index, int next) {
        List<AnimationLibrary.Choice> followUps = library.choices(specs.get(next));
        boolean allowed = library.choices(specs.get(index)).stream()
                .map(choice -> ComboAnimationLinks.of(choice.animation()))
                .anyMatch(links -> followUps.stream()
                        .anyMatch(
                                choice -> links.allow(choice.animation().node().resource())));
        return library.find(specs.get(index))
                .filter(earlier -> !allowed)
                .flatMap(earlier -> library.find(specs.get(next))
                        .map(followUp -> new UnlinkedFollowUp(technique.moves().get(next), next, earlier, followUp)));
    }

    private @Nullable Broken findBroken() {
        boolean thrown = false;
        for (int index = firstMove; index < specs.size(); index++) {
            MeleeMoveMetadata move = specs.get(index);
            Fault fault = index == firstMove ? null : faultAfter(specs.get(index - 1), move, thrown);
            if (fault == null && (move.isAttackOrThrow() || move.type() instanceof EvadeType) && library.lacks(move)) {
                fault = Fault.NO_ANIMATION;
            }
            if (fault != null) {
                return new Broken(technique.moves().get(index), index, fault);
            }
            thrown |= move.type() instanceof ThrowType;
        }
        return null;
    }

    private static @Nullable Fault faultAfter(MeleeMoveMetadata previous, MeleeMoveMetadata move, boolean thrown) {
        if (move.type() instanceof EvadeType) {
            return Fault.EVADE_NOT_FIRST;
        }
        if (move.type() instanceof ThrowType && thrown) {
            return Fault.SECOND_THROW;
        }
        if (move.before() != null && move.before() != previous.after()) {
            return Fault.WRONG_STANCE;
        }
        boolean follows = previous.type() instanceof AttackType attack
                && move.mustFollow().contains(attack);
        return move.mustFollow().isEmpty() || follows ? null : Fault.NOT_A_FOLLOW_UP;
    }

    private Optional<Never> neverAsAttack() {
        boolean hasPurpose = isDamaging()
                || validMoves().stream().anyMatch(move -> move.type() == ManeuverType.BarabasWave)
                || (broken == null && !isCertain());
        boolean positioned = false;
        int examined = examinedCount();
        for (int index = 0; index < examined; index++) {
            MeleeMoveMetadata move = specs.get(index);
            if (move.type() instanceof EvadeType) {
                return blame(ZeroWeightReason.EVADE_IN_ATTACKS, index);
            }
            if (move.type() instanceof PositionType && !hasPurpose) {
                return blame(ZeroWeightReason.NOTHING_TO_POSITION_FOR, broken != null ? broken.index() : index);
            }
            if (move.isRunIn() && (positioned || library.lacks(move))) {
                return blame(positioned ? ZeroWeightReason.SECOND_POSITION : ZeroWeightReason.NO_RUN_ANIMATION, index);
            }
            if (move.isAttackOrThrow() && broken != null && index >= broken.index()) {
                return blame(ZeroWeightReason.BROKEN_ANIMATION, broken.index());
            }
            if (isUseless(move)) {
                return blame(ZeroWeightReason.BROKEN_ANIMATION, index);
            }
            positioned |= move.type() instanceof PositionType;
        }
        return Optional.empty();
    }

    /** Whether the move's animations lack the damage or throw flags that it needs. */
    private boolean isUseless(MeleeMoveMetadata move) {
        if (move.type() instanceof AttackType) {
            List<AnimationLibrary.Choice> choices = library.choices(move);
            return !choices.isEmpty()
                    && choices.stream()
                            .allMatch(choice -> AttackGeometry.damagingBlows(choice.animation())
                                    .isEmpty());
        }
        if (move.type() instanceof ThrowType) {
            return library.findThrow(move, move.victimState())
                    .filter(pair -> pair.thrower().flags().lacks(AnimationFlag.ThrowSource)
                            || pair.victim().flags().lacks(AnimationFlag.ThrowTarget))
                    .isPresent();
        }
        return move.type() == ManeuverType.BarabasWave && library.lacks(move);
    }

    private Optional<Never> neverAsEvade() {
        if (!specs.isEmpty() && !(specs.get(0).type() instanceof EvadeType)) {
            return blame(ZeroWeightReason.NOT_ONE_EVADE, 0);
        }
        return technique.moves().size() > 1 ? blame(ZeroWeightReason.NOT_ONE_EVADE, 1) : Optional.empty();
    }

    private Optional<Never> neverAsManeuver() {
        for (int index = 0; index < specs.size(); index++) {
            MeleeMoveMetadata move = specs.get(index);
            if (move.isOffensive()) {
                return blame(ZeroWeightReason.NOT_A_MANEUVER, index);
            }
        }
        return Optional.empty();
    }

    private Optional<Never> blame(ZeroWeightReason reason, int index) {
        return Optional.of(new Never(reason, technique.moves().get(index)));
    }

    private int validCount() {
        return broken == null ? specs.size() : broken.index();
    }
}
