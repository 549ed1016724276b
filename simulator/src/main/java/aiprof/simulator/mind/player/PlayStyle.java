package aiprof.simulator.mind.player;

import aiprof.model.profile.game.ThrowType;
import aiprof.model.source.UsageException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** How a player is told to play: with one strategy or with all that it knows, and what it must never do. */
public record PlayStyle(Optional<Strategy> only, Set<Restriction> never) {
    public static final PlayStyle MIXED = new PlayStyle(Optional.empty(), Set.of());

    /** Throws a usage error for a strategy that needs what is forbidden. */
    public PlayStyle {
        for (Restriction restriction : never) {
            if (only.filter(strategy -> needs(strategy, restriction)).isPresent()) {
                throw new UsageException(
                        "only=" + only.get().text() + " and never=" + restriction.text() + " contradict each other.");
            }
        }
    }

    public PlayStyle keepingTo(Strategy strategy) {
        return new PlayStyle(Optional.of(strategy), never);
    }

    public PlayStyle without(Restriction restriction) {
        Set<Restriction> more = EnumSet.of(restriction);
        more.addAll(never);
        return new PlayStyle(only, Collections.unmodifiableSet(more));
    }

    /** A strategy of blows or throws leaves the gun alone too. */
    boolean allows(Restriction act) {
        return !never.contains(act)
                && (act != Restriction.SHOOT || only.map(Strategy::shoots).orElse(true));
    }

    static boolean needs(Strategy strategy, Restriction act) {
        return act == Restriction.SHOOT
                ? strategy.shoots()
                : act == Restriction.THROW && strategy.move() instanceof ThrowType;
    }
}
