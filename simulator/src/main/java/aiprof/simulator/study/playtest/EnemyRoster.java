package aiprof.simulator.study.playtest;

import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.FighterResolver;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The enemies of a playtest.
 *
 * @param enemies one of each kind
 * @param inOrder every one of them, as they were named or as their level lists them
 */
public record EnemyRoster(
        List<PlaytestEnemy> enemies, List<PlaytestEnemy> inOrder, List<PlaytestResult.NotFought> notFought) {
    public static EnemyRoster named(List<PlaytestEnemy> enemies) {
        Map<String, PlaytestEnemy> distinct = new LinkedHashMap<>();
        enemies.forEach(enemy -> distinct.putIfAbsent(enemy.name(), enemy));
        return new EnemyRoster(List.copyOf(distinct.values()), enemies, List.of());
    }

    /** All the characters of a level, from the mod and the game. */
    public static EnemyRoster ofLevel(FighterResolver resolver, int level, FightSettings setting) {
        return new EnemyFinder(resolver, setting).inLevel(level);
    }

    /** The characters that the mod adds or changes, and its classes that no character uses. */
    public static EnemyRoster ofMod(FighterResolver resolver, FightSettings setting) {
        return new EnemyFinder(resolver, setting).inMod();
    }
}
