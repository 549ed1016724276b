package aiprof.simulator.setup;

import aiprof.model.arena.FloorPlan;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Conditions;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.gun.FloorGun;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.site.Furnishing;
import aiprof.simulator.site.Site;
import aiprof.simulator.terrain.OpenFloor;
import aiprof.simulator.terrain.Room;
import aiprof.simulator.terrain.Terrain;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Two sides and their setting, compiled once. Threads share it, and each makes a fight of its own. */
public final class Matchup {
    private final List<Member> members;
    private final List<Entrant> entrants;
    private final Setting setting;
    private final Conditions conditions;
    private final List<FloorGun> looseGuns;

    private Matchup(List<Member> members, Setting setting) {
        this.members = members;
        this.setting = setting;
        List<Fighter> fighters = members.stream().map(Member::fighter).toList();
        IdentityHashMap<Fighter, Entrant> compiled = new IdentityHashMap<>();
        entrants = fighters.stream()
                .map(member -> compiled.computeIfAbsent(member, fighter -> Entrant.of(fighter, setting)))
                .toList();
        Assumptions assumptions = setting.assumptions();
        looseGuns =
                setting.venue().map(venue -> venue.guns(fighters, assumptions)).orElse(List.of());
        boolean armed = fighters.stream().anyMatch(fighter -> fighter.weapon().isPresent());
        double distance = setting.venue()
                .map(Venue::distance)
                .orElseGet(() -> setting.distance()
                        .orElseGet(() ->
                                assumptions.use(armed ? Assumption.ARMED_DISTANCE : Assumption.UNARMED_DISTANCE)));
        conditions = new Conditions(setting.seed(), distance, setting.difficulty(), assumptions);
    }

    public static Matchup compile(List<Fighter> sideA, List<Fighter> sideB, Setting setting) {
        List<Member> members = new ArrayList<>();
        enlist(sideA, 0, sideB, members);
        enlist(sideB, 1, sideA, members);
        setting.venue().ifPresent(venue -> {
            members.addAll(venue.reserves(0, sideA, sideB));
            members.addAll(venue.reserves(1, sideB, sideA));
        });
        return new Matchup(List.copyOf(members), setting);
    }

    private static void enlist(List<Fighter> fighters, int side, List<Fighter> enemies, List<Member> members) {
        IdentityHashMap<Fighter, Fighter> equipped = new IdentityHashMap<>();
        for (Fighter fighter : fighters) {
            members.add(
                    new Member(equipped.computeIfAbsent(fighter, own -> own.against(enemies)), side, Optional.empty()));
        }
    }

    /** Everyone by the index of their body: side A, then side B, then the arena's reinforcements. */
    public List<Member> members() {
        return members;
    }

    /** The distance between the sides at the start. On the open floor, each pair of duels varies it. */
    public double distance() {
        return conditions.distance();
    }

    public Fight newFight(FightListener listener) {
        Optional<FloorPlan> plan = setting.venue().map(Venue::plan);
        Terrain terrain = plan.isPresent()
                ? new Room(plan.get(), conditions.assumptions())
                : new OpenFloor(conditions.assumptions());
        Fight fight = new Fight(conditions, terrain, listener);
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            Body body = entrants.get(index).enter(fight, member.side(), setting.start());
            member.post().ifPresent(post -> Site.of(fight).station(body, post));
        }
        if (plan.isPresent()) {
            fight.add(new Furnishing(fight, plan.get(), looseGuns));
            fight.fixDistance();
        }
        return fight;
    }
}
