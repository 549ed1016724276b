package aiprof.simulator.mind.player;

import aiprof.model.profile.game.ThrowType;
import aiprof.model.source.UsageException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** How a player is told to play: with one strategy or with all that it knows, and what it must never do. */
public record PlayStyle(Optional<PlayerStrategy> only, Set<PlayerRestriction> never) {
    public static final PlayStyle MIXED = new PlayStyle(Optional.empty(), Set.of());

    /** Throws a usage error for a strategy that needs what is forbidden. */
    public PlayStyle {
        for (PlayerRestriction restriction : never) {
            if (only.filter(strategy -> needs(strategy, restriction)).isPresent()) {
                throw new UsageException(
                        "only=" + only.get().text() + " and never=" + restriction.text() + " contradict each other.");
            }
        }
    }

    public PlayStyle keepingTo(PlayerStrategy strategy) {
        return new PlayStyle(Optional.of(strategy), never);
    }

    public PlayStyle without(PlayerRestriction restriction) {
        Set<PlayerRestriction> more = EnumSet.of(restriction);
        more.addAll(never);
        return new PlayStyle(only, Collections.unmodifiableSet(more));
    }

    /** A strategy of blows or throws leaves the gun alone too. */
    boolean allows(PlayerRestriction act) {
        return !never.contains(act)
                && (act != PlayerRestriction.SHOOT
                        || only.map(PlayerStrategy::shoots).orElse(true));
    }

    static boolean needs(PlayerStrategy strategy, PlayerRestriction act) {
        return act == PlayerRestriction.SHOOT
                ? strategy.shoots()
                : act == PlayerRestriction.THROW && strategy.move() instanceof ThrowType;
    }
}
