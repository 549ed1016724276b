package aiprof.validators.rules.sparring;

import aiprof.model.arena.Block;
import aiprof.model.arena.WalkGrid;
import aiprof.model.field.ValueText;
import aiprof.model.profile.arena.AlarmConsole;
import aiprof.model.profile.arena.Arena;
import aiprof.model.profile.arena.Obstacle;
import aiprof.model.profile.arena.PatrolPath;
import aiprof.model.profile.arena.Reinforcement;
import aiprof.model.value.IntValue;
import aiprof.model.value.VectorValue;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A part of an arena that no fight can ever use. */
public final class UnusedArenaPart extends ProfileRule<Arena> {
    public UnusedArenaPart() {
        super("unused-arena-part", Arena.class);
    }

    @Override
    protected void check(Arena arena, Scope scope, Reporter reporter) {
        checkObstacles(arena, reporter);
        checkPatrols(arena, reporter);
        for (Reinforcement post : arena.reinforcements()) {
            IntValue group = post.alarmGroup();
            if (group.isKnown()
                    && arena.consoles().stream()
                            .map(AlarmConsole::alarmGroup)
                            .allMatch(raised -> raised.isKnown() && raised.get() != group.get())) {
                reporter.warning(post, "This reinforcement never comes: no console raises alarm group %s.", group)
                        .help("Give it the AlarmGroup of a <Console>, or add one.");
            }
        }
    }

    private static void checkObstacles(Arena arena, Reporter reporter) {
        double reachX = arena.size().at(0) / 2;
        double reachZ = arena.size().at(1) / 2;
        for (Obstacle obstacle : arena.obstacles()) {
            if (Stream.of(arena.size(), obstacle.from(), obstacle.to()).allMatch(VectorValue::isKnown)
                    && !Block.of(obstacle).grown(WalkGrid.BODY_RADIUS).overlaps(-reachX, -reachZ, reachX, reachZ)) {
                reporter.warning(obstacle.from(), "This obstacle lies outside the room, whose centre is at 0 0.")
                        .help("Keep x within " + ValueText.of((float) reachX) + " of 0 and z within "
                                + ValueText.of((float) reachZ) + ", or raise Size.");
            }
        }
    }

    private static void checkPatrols(Arena arena, Reporter reporter) {
        Map<Integer, PatrolPath> byId = new HashMap<>();
        for (PatrolPath path : arena.patrols()) {
            if (path.waypoints().isEmpty()) {
                reporter.warning(path, "This patrol has no waypoints, so nobody walks it.")
                        .help("Add <Waypoint At=\"x z\" /> to its <Waypoints>.");
            } else if (path.id().isKnown()) {
                PatrolPath first = byId.putIfAbsent(path.id().get(), path);
                if (first != null) {
                    reporter.warning(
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
