package aiprof.simulator.study.balance;

import aiprof.simulator.setup.Fighter;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One fighter in two versions of a mod.
 *
 * @param alike the other characters that fight just the same, and so shift with it
 * @param scenarios the fights in which its changes can show
 * @param enemies for the player, some characters that attack it in the old version; otherwise empty
 */
public record ChangedFighter(
        Fighter before,
        Fighter after,
        FighterRole role,
        List<ChangedFighter> alike,
        Set<BalanceScenario> scenarios,
        List<Fighter> enemies) {
    /** Stands for a group of fighters that fight alike. */
    static ChangedFighter firstOf(List<ChangedFighter> group, List<Fighter> enemies) {
        ChangedFighter first = group.get(0);
        List<ChangedFighter> others = List.copyOf(group.subList(1, group.size()));
        return new ChangedFighter(first.before, first.after, first.role, others, first.scenarios, enemies);
    }

    /** Itself and those that it stands for, any of which may have a fault that no fight shows. */
    public Stream<ChangedFighter> group() {
        return Stream.concat(Stream.of(this), alike.stream());
    }

    List<String> namesOfAlike() {
        return alike.stream()
                .map(other -> other.after.name())
                .filter(name -> !name.equals(after.name()))
                .distinct()
                .toList();
    }
}
