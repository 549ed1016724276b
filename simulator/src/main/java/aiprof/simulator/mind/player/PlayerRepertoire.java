package aiprof.simulator.mind.player;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.simulator.world.moves.ClassMoveSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The attacks, combos and throws that a player's class has, sorted by their use. Threads may share one. */
public final class PlayerRepertoire {
    // Mixed play draws from these four. A combo stands for its openings too.
    final List<PlayerMove> high;
    final List<PlayerMove> low;
    final List<PlayerMove> running;
    final List<PlayerMove> throwing;

    /** The blow from standing that lands soonest, with its strongest combo. */
    final Optional<PlayerMove> quickest;

    /** The quickest single blow from standing that knocks down, or else a throw. */
    final Optional<PlayerMove> flooring;

    private final List<PlayerMove> all;

    public PlayerRepertoire(ClassMoveSet moveSet) {
        all = MeleeMoveMetadata.all().stream()
                .filter(MeleeMoveMetadata::isAttackOrThrow)
                .flatMap(move -> PlayerMove.of(move, moveSet).stream())
                .toList();
        List<PlayerMove> blows = all.stream()
                .filter(move ->
                        !move.isThrow() && move.side() == BodySide.FRONT && move.damage() > 0 && !opensAnother(move))
                .toList();
        List<PlayerMove> onTheSpot = blows.stream()
                .filter(move -> move.stance() == Stance.STAND || move.stance().isCrouching())
                .toList();
        high = onTheSpot.stream().filter(move -> !move.isLow()).toList();
        low = onTheSpot.stream().filter(PlayerMove::isLow).toList();
        running = blows.stream()
                .filter(move -> move.stance() == Stance.RUN_FORWARD)
                .toList();
        quickest = standingBlows()
                .min(Comparator.comparingInt(PlayerMove::windUp).thenComparingInt(move -> -move.damage()));
        throwing = all.stream()
                .filter(move -> move.isThrow() && move.stance() == Stance.STAND)
                .toList();
        flooring = standingBlows()
                .filter(move ->
                        move.attacks().size() == 1 && move.attacks().get(0).knocksDown())
                .min(Comparator.comparingInt(PlayerMove::windUp))
                .or(() -> throwing.stream().findFirst());
    }

    /** The strategies of blows and throws that the class allows. Only a move from standing has a choice of spacing. */
    public List<PlayerStrategy> strategies() {
        Stream<PlayerStrategy> repeats = all.stream()
                .filter(move -> move.isThrow() || move.damage() > 0)
                .flatMap(move -> (move.stance() == Stance.STAND
                                ? Stream.of(PlayerStrategy.Spacing.values())
                                : Stream.of(PlayerStrategy.Spacing.USUAL))
                        .map(spacing -> new PlayerStrategy(PlayerStrategy.Kind.REPEAT, move.type(), spacing)));
        return Stream.concat(
                        repeats,
                        Stream.of(PlayerStrategy.Kind.GETUP, PlayerStrategy.Kind.COUNTER)
                                .map(PlayerStrategy::of)
                                .filter(strategy -> moveFor(strategy).isPresent()))
                .toList();
    }

    /** The one move that a strategy uses; empty if it shoots, or the class has none for it. */
    Optional<PlayerMove> moveFor(PlayerStrategy strategy) {

        return switch (strategy.kind()) {
            case REPEAT ->
                all.stream().filter(move -> move.type() == strategy.move()).findFirst();
            case GETUP -> flooring;
            case COUNTER -> quickest;
            case RETREAT, OUTRANGE -> Optional.empty();
        };
    }

    List<String> names() {
        return all.stream().map(move -> move.type().name()).toList();
    }

    private Stream<PlayerMove> standingBlows() {
        return all.stream()
                .filter(move -> move.damage() > 0 && move.stance() == Stance.STAND && move.side() == BodySide.FRONT);
    }

    private boolean opensAnother(PlayerMove move) {
        return all.stream()
                .anyMatch(other -> other.presses().size() > move.presses().size()
                        && other.presses().subList(0, move.presses().size()).equals(move.presses()));
    }
}
