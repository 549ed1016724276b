package aiprof.simulator.setup;

import aiprof.model.mechanics.arena.ArenaLookup;
import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.model.mechanics.arena.FloorPosition;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.profile.game.LostBehavior;
import aiprof.model.profile.game.NoGunBehavior;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.gun.FloorGun;
import aiprof.simulator.world.terrain.Vec2;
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
public record ResolvedArena(FloorPlan plan, Map<String, Fighter> armouries, Map<String, Fighter> reinforcements) {
    /**
     * An arena by name or by file; empty for the open floor.
     *
     * @throws UsageException if there is no such arena, it has a mistake, or it names what the mod lacks
     */
    public static Optional<ResolvedArena> find(String nameOrFile, FighterResolver resolver) {
        return ArenaLookup.find(nameOrFile, resolver::workspace).map(plan -> of(plan, resolver));
    }

    public static ResolvedArena of(FloorPlan plan, FighterResolver resolver) {
        try {
            return new ResolvedArena(
                    plan,
                    byName(
                            plan.guns().stream().map(FloorPlan.GunPlace::weapon),
                            name -> resolver.fighter(DefaultProfiles.NAME + ",weapon=" + name)),
                    byName(plan.posts().stream().map(FloorPlan.Post::fighter), resolver::fighter));
        } catch (UsageException e) {
            throw new UsageException("In the arena " + EnglishWords.quote(plan.name()) + ": " + e.getMessage(), e);
        }
    }

    /** The straight-line distance between the first spawn points of the two ends. */
    double distance() {
        FloorPosition one = plan.ends().get(0).get(0).at();
        FloorPosition other = plan.ends().get(1).get(0).at();
        return Vec2.length(other.x() - one.x(), other.z() - one.z());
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
                    .flatMap(holder -> CompiledFighter.weaponOf(holder, assumptions))
                    .ifPresent(weapon -> guns.add(new FloorGun(
                            weapon,
                            weapon.capacity(),
                            place.at().x(),
                            place.at().z())));
        }
        return List.copyOf(guns);
    }

    /** A side's reinforcements; empty unless one of its members could run for an alarm console. */
    List<Matchup.Member> reserves(int side, List<Fighter> members, List<Fighter> enemies) {
        Optional<Fighter> runner =
                members.stream().filter(ResolvedArena::mayRunForAlarm).findFirst();
        if (runner.isEmpty() || plan.consoles().isEmpty()) {
            return List.of();
        }
        return plan.posts().stream()
                .map(post -> new Matchup.Member(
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
