package aiprof.simulator.study.balance;

import aiprof.simulator.setup.Fighter;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One fighter in two versions of a mod.
 *
 * @param alike the new versions of the other characters that fight just the same, and so shift with it
 * @param scenarios the fights in which its changes can show
 * @param enemies for the player, some characters that attack it in the old version; otherwise empty
 */
public record ChangedFighter(
        Fighter before,
        Fighter after,
        FighterRole role,
        List<Fighter> alike,
        Set<BalanceScenario> scenarios,
        List<Fighter> enemies) {
    /** Its new version and those that it stands for, any of which may have a fault that no fight shows. */
    public List<Fighter> newVersions() {
        return Stream.concat(Stream.of(after), alike.stream()).toList();
    }

    List<String> namesOfAlike() {
        return alike.stream()
                .map(Fighter::name)
                .filter(name -> !name.equals(after.name()))
                .distinct()
                .toList();
    }
}
