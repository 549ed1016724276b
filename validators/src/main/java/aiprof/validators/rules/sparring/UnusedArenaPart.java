package aiprof.validators.rules.sparring;

import aiprof.model.field.IntValue;
import aiprof.model.field.VectorValue;
import aiprof.model.mechanics.arena.ArenaBlock;
import aiprof.model.mechanics.arena.WalkGrid;
import aiprof.model.profile.arena.AlarmConsole;
import aiprof.model.profile.arena.Arena;
import aiprof.model.profile.arena.ArenaObstacle;
import aiprof.model.profile.arena.ArenaPatrolPath;
import aiprof.model.profile.arena.Reinforcement;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A part of an arena that no fight can ever use. */
public final class UnusedArenaPart extends ProfileRule<Arena> {
    @Override
    protected void check(Arena arena, ReferenceScope scope, FindingCollector collector) {
        checkObstacles(arena, collector);
        checkPatrols(arena, collector);
        for (Reinforcement post : arena.reinforcements()) {
            IntValue group = post.alarmGroup();
            if (group.isKnown()
                    && arena.consoles().stream()
                            .map(AlarmConsole::alarmGroup)
                            .allMatch(raised -> raised.isKnown() && raised.get() != group.get())) {
                collector
                        .warning(post, "This reinforcement never comes: no console raises alarm group %s.", group)
                        .help("Give it the AlarmGroup of a <Console>, or add one.");
            }
        }
    }

    private static void checkObstacles(Arena arena, FindingCollector collector) {
        double reachX = arena.size().at(0) / 2;
        double reachZ = arena.size().at(1) / 2;
        for (ArenaObstacle obstacle : arena.obstacles()) {
            if (Stream.of(arena.size(), obstacle.from(), obstacle.to()).allMatch(VectorValue::isKnown)
                    && !ArenaBlock.of(obstacle)
                            .grown(WalkGrid.BODY_RADIUS)
                            .overlaps(-reachX, -reachZ, reachX, reachZ)) {
                collector
                        .warning(obstacle.from(), "This obstacle lies outside the room, whose centre is at 0 0.")
                        .help("Keep x within " + NumberText.exact(reachX) + " of 0 and z within "
                                + NumberText.exact(reachZ) + ", or raise Size.");
            }
        }
    }

    private static void checkPatrols(Arena arena, FindingCollector collector) {
        Map<Integer, ArenaPatrolPath> byId = new HashMap<>();
        for (ArenaPatrolPath path : arena.patrols()) {
            if (path.waypoints().isEmpty()) {
                collector
                        .warning(path, "This patrol has no waypoints, so nobody walks it.")
                        .help("Add <Waypoint At=\"x z\" /> to its <Waypoints>.");
            } else if (path.id().isKnown()) {
                ArenaPatrolPath first = byId.putIfAbsent(path.id().get(), path);
                if (first != null) {
                    collector
                            .warning(
                                    path.id(),
                                    "Nobody walks this patrol: an earlier one also has the Id %s.",
                                    path.id())
                            .alsoAt(first.id(), "this one is walked")
                            .help("Give it an Id of its own.");
                }
            }
        }
    }
}
