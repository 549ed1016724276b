package aiprof.simulator.study.balance;

import aiprof.model.authoring.diff.ModDiff;
import aiprof.simulator.setup.Fighter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a diff means for the balance.
 *
 * @param fighters those to fight before and after
 * @param unmeasured a sentence for each change that can shift the game's fights, but that no simulated fight measures
 */
public record BalanceChanges(
        List<ChangedFighter> fighters, List<DecisiveBalanceChange> decisive, List<String> unmeasured) {
    /** The driver is the sparring partner that plays a player's character. */
    public static BalanceChanges of(ModDiff diff, Fighter driver) {
        return new ChangedFighterFinder(diff, driver).find();
    }

    public BalanceChanges withUnmeasured(List<String> more) {
        return new BalanceChanges(
                fighters,
                decisive,
                Stream.concat(more.stream(), unmeasured.stream()).toList());
    }

    /** The same, with the fighters whose old version would crash the game listed as not measured. */
    public BalanceChanges withoutCrashes(Predicate<List<Fighter>> anyCrashes) {
        // Fighters share most of their profiles, so one check of them all is far quicker than one of each.
        if (!anyCrashes.test(fighters.stream()
                .flatMap(fighter ->
                        Stream.concat(fighter.group().map(ChangedFighter::before), fighter.enemies().stream()))
                .toList())) {
            return this;
        }
        Predicate<Fighter> crashes = fighter -> anyCrashes.test(List.of(fighter));
        List<ChangedFighter> sound = new ArrayList<>();
        List<String> gaps = new ArrayList<>(unmeasured);
        for (ChangedFighter fighter : fighters) {
            List<ChangedFighter> group = new ArrayList<>();
            fighter.group().forEach(member -> {
                if (crashes.test(member.before())) {
                    gaps.add(member.after().name() + " was not fought, because its old version would crash the game.");
                } else {
                    group.add(member);
                }
            });
            if (!group.isEmpty()) {
                sound.add(ChangedFighter.firstOf(
                        group,
                        fighter.enemies().stream().filter(crashes.negate()).toList()));
            }
        }
        return new BalanceChanges(List.copyOf(sound), decisive, List.copyOf(gaps));
    }
}
