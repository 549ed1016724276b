package aiprof.simulator.study.why;

import aiprof.model.profile.melee.Technique;
import aiprof.simulator.setup.FightSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The fight in which an ability's steps are counted.
 *
 * @param techniques those in question
 * @param prolonged whether nobody loses health, so that every fight lasts the ability's time
 * @param foreign whether the user's own fight gives no occasion for the ability
 * @param description how it differs from the user's fight, as sentences
 */
record AbilityTestFight(
        Ability ability,
        Sides sides,
        FightSettings settings,
        Predicate<Technique> techniques,
        Optional<StillEnemy> stillEnemy,
        boolean prolonged,
        boolean foreign,
        String description) {
    private static final int FIGHTS_THAT_TELL = 3;

    AbilityTestFight with(Sides changed) {
        return new AbilityTestFight(
                ability, changed, settings, techniques, stillEnemy, prolonged, foreign, description);
    }

    AbilityTestFight noting(String sentence) {
        return new AbilityTestFight(
                ability, sides, settings, techniques, stillEnemy, prolonged, foreign, sentence + " " + description);
    }

    /** The techniques in question, of those that the fighter has. */
    List<Technique> watched() {
        return sides.subject().melee().stream()
                .flatMap(melee -> melee.techniques().stream())
                .filter(techniques)
                .toList();
    }

    /** Empty if the first few fights go exactly as others did, which shows that what differs from those plays no part. */
    Optional<AbilityStepCounts> countIfUnlike(AbilityStepCounts others, int duels, long seed) {
        AbilityStepCounter tally = new AbilityStepCounter(this, seed);
        int telling = FIGHTS_THAT_TELL
                * stillEnemy.map(still -> still.distances().size()).orElse(1);
        List<int[]> byDuel = new ArrayList<>();
        for (int duel = 0; duel < duels; duel++) {
            if (duel == telling && others.beginWith(byDuel)) {
                return Optional.empty();
            }
            byDuel.add(tally.fight(duel));
        }
        return Optional.of(new AbilityStepCounts(byDuel));
    }

    AbilityStepCounts count(int duels, long seed) {
        AbilityStepCounter tally = new AbilityStepCounter(this, seed);
        return new AbilityStepCounts(
                IntStream.range(0, duels).mapToObj(tally::fight).toList());
    }
}
