package aiprof.simulator.study.balance;

import aiprof.simulator.setup.Fighter;
import java.util.List;
import java.util.Set;

/**
 * One fighter in two versions of a mod.
 *
 * @param alike the other characters that are made of just the same, and so shift with it
 * @param scenarios the fights in which its changes can show
 * @param enemies for the player, some characters that attack it in the old version; otherwise empty
 */
public record ChangedFighter(
        Fighter before,
        Fighter after,
        FighterRole role,
        List<String> alike,
        Set<BalanceScenario> scenarios,
        List<Fighter> enemies) {}
