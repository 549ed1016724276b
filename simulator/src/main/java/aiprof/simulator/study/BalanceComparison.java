package aiprof.simulator.study;

import aiprof.simulator.run.RunLength;
import aiprof.simulator.run.WinRateShifts;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Compares each changed fighter before and after, with the same opponents and random numbers.
 *
 * @param maxShift the limit of the gate, as a fraction
 * @param passed whether no match shifts by more than that
 */
public record BalanceComparison(
        long seed,
        String arena,
        Difficulty difficulty,
        StartingAwareness start,
        boolean interrupted,
        Optional<Double> maxShift,
        boolean passed,
        List<Match> matches) {
    /** Default precision of each win-rate shift: two percentage points. */
    public static final double USUAL_PRECISION = 0.02;

    /** Names the old version as an opponent, used when every other matchup is too one-sided to show a shift. */
    public static final String OLD_SELF = "its old self";

    private static final double ONE_SIDED = 0.15;

    /** An opponent of the changed fighters: one fighter, or a group. */
    public record Opponent(String name, List<Fighter> side) {}

    /**
     * One fighter against one opponent.
     *
     * @param alike the other characters that are made of just the same
     * @param before the old version's win rate
     */
    public record Match(
            String fighter,
            List<String> alike,
            String against,
            long duels,
            double before,
            double after,
            Estimate shift) {
        public boolean exceeds(double limit) {
            return Math.abs(shift.value()) > limit;
        }
    }

    public static BalanceComparison measure(
            List<ChangedFighter> changedFighters,
            List<Opponent> opponents,
            FightSettings setting,
            RunLength plan,
            Optional<Double> maxShift) {
        List<Match> matches = new ArrayList<>();
        for (int index = 0; index < changedFighters.size() && !plan.monitor().wantsStop(); index++) {
            ChangedFighter changedFighter = changedFighters.get(index);
            List<Match> own = new ArrayList<>();
            for (Opponent opponent : opponents) {
                plan.monitor()
                        .nextBatch(index * opponents.size() + own.size(), changedFighters.size() * opponents.size());
                own.add(fight(changedFighter, opponent, setting, plan));
            }
            if (own.stream().allMatch(match -> Math.min(match.before, 1 - match.before) < ONE_SIDED)) {
                own.add(fight(changedFighter, new Opponent(OLD_SELF, List.of(changedFighter.before())), setting, plan));
            }
            matches.addAll(own);
        }
        boolean interrupted = plan.monitor().wantsStop();
        boolean passed = maxShift.isEmpty()
                || (!interrupted && matches.stream().noneMatch(match -> match.exceeds(maxShift.get())));
        return new BalanceComparison(
                setting.seed(),
                setting.arenaName(),
                setting.difficulty(),
                setting.start(),
                interrupted,
                maxShift,
                passed,
                List.copyOf(matches));
    }

    /** A sparring partner that would take a gun against either version is armed against both. */
    private static Match fight(
            ChangedFighter changedFighter, Opponent opponent, FightSettings setting, RunLength plan) {
        List<Fighter> side = opponent.side.stream()
                .map(member -> member.against(List.of(changedFighter.before(), changedFighter.after())))
                .toList();
        WinRateShifts shifts = WinRateShifts.of(
                Matchup.compile(List.of(changedFighter.before()), side, setting),
                Matchup.compile(List.of(changedFighter.after()), side, setting),
                plan);
        return new Match(
                changedFighter.after().name(),
                changedFighter.alike(),
                opponent.name,
                shifts.duels(),
                shifts.before(),
                shifts.after(),
                shifts.shift());
    }
}
