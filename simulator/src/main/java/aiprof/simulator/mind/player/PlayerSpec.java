package aiprof.simulator.mind.player;

import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.simulator.mind.oni.OniMindSpec;
import aiprof.simulator.world.gun.AnimationDurations;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a player has beyond a partner's file, compiled once. Threads may share one.
 *
 * @param hypoInterval the frames that one point of a hypo takes
 * @param overpowers whether health above the maximum makes it stronger
 */
public record PlayerSpec(
        PlayerRepertoire repertoire,
        PlayStyle style,
        AnimationDurations timings,
        int hypos,
        int hypoInterval,
        boolean overpowers) {
    /** Throws a usage error if the class or the weapon does not allow the style's strategy. */
    public static PlayerSpec of(
            CharacterClass own,
            CharacterSpawn spawn,
            PlayerRepertoire repertoire,
            PlayStyle style,
            OniMindSpec equipment) {
        PlayerStrategy only = style.only().orElse(null);
        if (only != null && only.shoots() && equipment.loadout().weapon() == null) {
            throw new UsageException("only=" + only.text()
                    + " needs a gun, and the player has none. Add ,weapon=NAME or ,weapon=default.");
        }
        if (only != null && !only.shoots() && repertoire.moveFor(only).isEmpty()) {
            throw new UsageException("The player's class has no move for only=" + only.text() + ". "
                    + (repertoire.names().isEmpty()
                            ? "It has no attack or throw at all."
                            : "Its moves are " + EnglishWords.list(repertoire.names(), "and") + "."));
        }
        return new PlayerSpec(
                repertoire,
                style,
                equipment.timings(),
                Math.max(0, spawn.inventory().hypo().use().or(0)),
                Math.max(0, own.hypoRegenerationRate().or(0)) + 1,
                own.hasDaodanPowers().isSet());
    }

    /** The strategies that are open to it, leaving out those that these enemies make pointless. */
    public List<PlayerStrategy> strategies(boolean armed, boolean canBeThrown, boolean canBeOutranged) {
        Stream<PlayerStrategy> shooting = Stream.of(PlayerStrategy.Kind.RETREAT, PlayerStrategy.Kind.OUTRANGE)
                .filter(kind -> armed && (canBeOutranged || kind != PlayerStrategy.Kind.OUTRANGE))
                .map(PlayerStrategy::of);
        return Stream.concat(repertoire.strategies().stream(), shooting)
                .filter(strategy -> canBeThrown || !PlayStyle.needs(strategy, PlayerRestriction.THROW))
                .filter(strategy -> style.never().stream().noneMatch(act -> PlayStyle.needs(strategy, act)))
                .toList();
    }
}
