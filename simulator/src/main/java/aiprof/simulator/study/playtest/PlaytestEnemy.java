package aiprof.simulator.study.playtest;

import aiprof.simulator.setup.Fighter;
import java.util.List;

/**
 * One fighter or group that the player meets.
 *
 * @param name as {@code duel} takes it
 * @param alike the other characters that would fight in just the same way
 */
public record PlaytestEnemy(String name, List<Fighter> side, List<String> alike) {
    public PlaytestEnemy(String name, List<Fighter> side) {
        this(name, side, List.of());
    }
}
