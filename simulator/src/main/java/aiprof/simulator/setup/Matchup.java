package aiprof.simulator.setup;

import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Conditions;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.senses.Start;
import aiprof.simulator.terrain.OpenFloor;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Two sides and their setting, compiled once. Threads share it, and each makes a fight of its own. */
public final class Matchup {
    private final List<List<Entrant>> sides;
    private final Conditions conditions;
    private final Start start;

    private Matchup(List<List<Entrant>> sides, Conditions conditions, Start start) {
        this.sides = sides;
        this.conditions = conditions;
        this.start = start;
    }

    public static Matchup compile(List<Fighter> sideA, List<Fighter> sideB, Setting setting) {
        IdentityHashMap<Fighter, Entrant> compiled = new IdentityHashMap<>();
        List<List<Entrant>> sides = Stream.of(sideA, sideB)
                .map(side -> side.stream()
                        .map(member -> compiled.computeIfAbsent(member, fighter -> Entrant.of(fighter, setting)))
                        .toList())
                .toList();
        boolean armed = Stream.concat(sideA.stream(), sideB.stream())
                .anyMatch(fighter -> fighter.weapon().isPresent());
        Assumptions assumptions = setting.assumptions();
        double distance = setting.distance()
                .orElseGet(() -> assumptions.use(armed ? Assumption.ARMED_DISTANCE : Assumption.UNARMED_DISTANCE));
        return new Matchup(
                sides, new Conditions(setting.seed(), distance, setting.difficulty(), assumptions), setting.start());
    }

    /** The distance between the sides at the start, before each pair of duels varies it. */
    public double distance() {
        return conditions.distance();
    }

    /** A fight whose bodies are numbered through side A and then side B. */
    public Fight newFight(FightListener listener) {
        Fight fight = new Fight(conditions, new OpenFloor(conditions.assumptions()), listener);
        for (int side = 0; side < sides.size(); side++) {
            for (Entrant entrant : sides.get(side)) {
                entrant.enter(fight, side, start);
            }
        }
        return fight;
    }
}
