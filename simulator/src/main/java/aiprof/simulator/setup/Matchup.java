package aiprof.simulator.setup;

import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightConditions;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.arena.ArenaFeatures;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.gun.FloorGun;
import aiprof.simulator.world.terrain.ArenaTerrain;
import aiprof.simulator.world.terrain.OpenFloorTerrain;
import aiprof.simulator.world.terrain.Terrain;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Two sides and their setting, compiled once. Threads share it, and each makes a fight of its own. */
public final class Matchup {
    private final List<Member> members;
    private final List<CompiledFighter> compiledFighters;
    private final FightSettings setting;
    private final FightConditions conditions;
    private final List<FloorGun> looseGuns;

    /**
     * The fighter that one body of a fight represents.
     *
     * @param side 0 for A and 1 for B
     * @param post where it waits, if it is a reinforcement
     */
    public record Member(Fighter fighter, int side, Optional<FloorPlan.Post> post) {}

    private Matchup(List<Member> members, FightSettings setting) {
        this.members = members;
        this.setting = setting;
        List<Fighter> fighters = members.stream().map(Member::fighter).toList();
        List<Map<Fighter, CompiledFighter>> bySide = List.of(new IdentityHashMap<>(), new IdentityHashMap<>());
        compiledFighters = members.stream()
                .map(member -> bySide.get(member.side())
                        .computeIfAbsent(
                                member.fighter(),
                                fighter -> CompiledFighter.of(fighter, setting, isHostileToPlayer(member))))
                .toList();
        Assumptions assumptions = setting.assumptions();
        looseGuns =
                setting.venue().map(arena -> arena.guns(fighters, assumptions)).orElse(List.of());
        boolean armed = fighters.stream().anyMatch(fighter -> fighter.weapon().isPresent());
        double distance = setting.venue()
                .map(ResolvedArena::distance)
                .orElseGet(() -> setting.distance()
                        .orElseGet(() ->
                                assumptions.use(armed ? Assumption.ARMED_DISTANCE : Assumption.UNARMED_DISTANCE)));
        conditions = new FightConditions(setting.seed(), distance, setting.difficulty(), assumptions);
    }

    public static Matchup compile(List<Fighter> sideA, List<Fighter> sideB, FightSettings setting) {
        List<Member> members = new ArrayList<>();
        enlist(sideA, 0, sideB, members);
        enlist(sideB, 1, sideA, members);
        setting.venue().ifPresent(arena -> {
            members.addAll(arena.reserves(0, sideA, sideB));
            members.addAll(arena.reserves(1, sideB, sideA));
        });
        return new Matchup(List.copyOf(members), setting);
    }

    /** A sparring partner stands for the player. In a fight without one, the character's team decides. */
    private boolean isHostileToPlayer(Member member) {
        List<Member> partners = members.stream()
                .filter(other -> other.fighter().partner().isPresent())
                .toList();
        return partners.isEmpty()
                ? CompiledFighter.isOnAnEnemyTeam(member.fighter())
                : partners.stream().anyMatch(partner -> partner.side() != member.side());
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
        Optional<FloorPlan> plan = setting.venue().map(ResolvedArena::plan);
        Terrain terrain = plan.isPresent()
                ? new ArenaTerrain(plan.get(), conditions.assumptions())
                : new OpenFloorTerrain(conditions.assumptions());
        Fight fight = new Fight(conditions, terrain, listener);
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            Body body = compiledFighters.get(index).enter(fight, member.side(), setting.start());
            member.post().ifPresent(post -> ArenaFeatures.of(fight).station(body, post));
        }
        if (plan.isPresent()) {
            ArenaFeatures.of(fight).furnish(plan.get().consoles(), plan.get().patrols(), looseGuns);
            fight.fixDistance();
        }
        return fight;
    }
}
