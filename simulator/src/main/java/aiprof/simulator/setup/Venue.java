package aiprof.simulator.setup;

import aiprof.model.arena.Arenas;
import aiprof.model.arena.FloorPlan;
import aiprof.model.arena.Spot;
import aiprof.model.defaults.Defaults;
import aiprof.model.game.CombatBehavior;
import aiprof.model.game.LostBehavior;
import aiprof.model.game.NoGunBehavior;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.gun.FloorGun;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Roster;
import aiprof.simulator.terrain.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An arena, with the weapons and fighters that it names found in the mod.
 *
 * @param armouries for each weapon's name, a fighter that holds it
 * @param reinforcements by the text that names each
 */
public record Venue(FloorPlan plan, Map<String, Fighter> armouries, Map<String, Fighter> reinforcements) {
    /**
     * An arena by name or by file; empty for the open floor.
     *
     * @throws UsageException if there is no such arena, it has a mistake, or it names what the mod lacks
     */
    public static Optional<Venue> find(String nameOrFile, Roster roster) {
        return Arenas.find(nameOrFile, roster::workspace).map(plan -> of(plan, roster));
    }

    public static Venue of(FloorPlan plan, Roster roster) {
        try {
            return new Venue(
                    plan,
                    byName(
                            plan.guns().stream().map(FloorPlan.GunPlace::weapon),
                            name -> roster.fighter(Defaults.NAME + ",weapon=" + name)),
                    byName(plan.posts().stream().map(FloorPlan.Post::fighter), roster::fighter));
        } catch (UsageException e) {
            throw new UsageException("In the arena " + Words.quote(plan.name()) + ": " + e.getMessage(), e);
        }
    }

    /** The straight-line distance between the first spawn points of the two ends. */
    double distance() {
        Spot one = plan.ends().get(0).get(0).at();
        Spot other = plan.ends().get(1).get(0).at();
        return Point.length(other.x() - one.x(), other.z() - one.z());
    }

    /** The guns on the floor. An unnamed one is the alphabetically first weapon of any fighter on either side. */
    List<FloorGun> guns(List<Fighter> fighters, Assumptions assumptions) {
        Optional<Fighter> armed = fighters.stream()
                .filter(fighter -> fighter.weapon().isPresent())
                .min(Comparator.comparing((Fighter fighter) ->
                                fighter.weapon().orElseThrow().displayName())
                        .thenComparing(Fighter::name));
        List<FloorGun> guns = new ArrayList<>();
        for (FloorPlan.GunPlace place : plan.guns()) {
            place.weapon()
                    .map(armouries::get)
                    .or(() -> armed)
                    .flatMap(holder -> Entrant.weaponOf(holder, assumptions))
                    .ifPresent(weapon -> guns.add(new FloorGun(
                            weapon,
                            weapon.capacity(),
                            place.at().x(),
                            place.at().z())));
        }
        return List.copyOf(guns);
    }

    /** A side's reinforcements; empty unless one of its members could run for an alarm console. */
    List<Member> reserves(int side, List<Fighter> members, List<Fighter> enemies) {
        Optional<Fighter> runner =
                members.stream().filter(Venue::mayRunForAlarm).findFirst();
        if (runner.isEmpty() || plan.consoles().isEmpty()) {
            return List.of();
        }
        return plan.posts().stream()
                .map(post -> new Member(
                        post.fighter()
                                .map(reinforcements::get)
                                .map(named -> named.against(enemies))
                                .orElse(runner.get()),
                        side,
                        Optional.of(post)))
                .toList();
    }

    private static boolean mayRunForAlarm(Fighter fighter) {
        return fighter.spawn().pursuit().lost().is(LostBehavior.FindAlarm)
                || fighter.combat().combat().noGunBehavior().is(NoGunBehavior.RunForAlarm)
                || fighter.combat().behaviors().node().children().stream()
                        .anyMatch(slot -> slot.text().equals(CombatBehavior.RunForAlarm.name()));
    }

    private static Map<String, Fighter> byName(Stream<Optional<String>> names, Function<String, Fighter> find) {
        return names.flatMap(Optional::stream).distinct().collect(Collectors.toUnmodifiableMap(name -> name, find));
    }
}
