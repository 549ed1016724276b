package aiprof.validators.rules.levels;

import aiprof.model.field.FloatValue;
import aiprof.model.field.IntValue;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.mechanics.fighter.PlayerTeamFinder;
import aiprof.model.profile.game.Team;
import aiprof.model.profile.level.Conversation;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;

/** A conversation that does not start, or that the player must come to. */
public final class NeverTalks implements Rule {
    /** How near the AI comes by itself. */
    private static final int APPROACH = 25;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {

        workspace.profiles(Conversation.class).forEach(talk -> checkRanges(talk.ranges(), collector));
        for (CharacterWithProfiles loadout : CharacterWithProfiles.all(workspace)) {
            CharacterSpawn spawn = loadout.spawn();
            IntValue id = spawn.profileIds().neutralId();
            if (id.isSet()
                    && id.isNot(-1)
                    && !workspace
                            .scopeOf(spawn)
                            .numbered(Conversation.class, id.get())
                            .isAbsent()) {
                Team player = PlayerTeamFinder.around(spawn, workspace);
                spawn.team()
                        .constant()
                        .filter(team -> team.isHostileTo(player))
                        .ifPresent(team -> collector
                                .warning(
                                        id,
                                        "%s has a conversation, but %s is hostile to the player's team, %s. It never talks, until a script changes a team.",
                                        spawn,
                                        team,
                                        player)
                                .alsoAt(spawn.team(), "its team")
                                .help("Put it on a team such as Neutral, or set NeutralId to -1."));
            }
        }
    }

    private static void checkRanges(Conversation.Ranges ranges, FindingCollector collector) {
        FloatValue talk = ranges.talk();
        if (talk.isAtMost(0)) {
            collector
                    .error(talk, "Talk is %s, so the player is never near enough for the talk to start.", talk)
                    .help("Write %s or more.", APPROACH);
            return;
        }
        if (talk.isBelow(APPROACH)) {
            collector
                    .note(
                            talk,
                            "Talk is %s, but the AI stops %s units away. The player must close the gap.",
                            talk,
                            APPROACH)
                    .help("Write %s or more.", APPROACH);
        }
        double way = ranges.trigger().orNaN() - talk.orNaN();
        if (ranges.follow().isBelow(way)) {
            collector
                    .note(
                            ranges.follow(),
                            "Follow is %s, but the AI may have %s units to go to a player who stands still. It can give up before it gets there.",
                            ranges.follow(),
                            way)
                    .alsoAt(ranges.trigger(), "it hails the player from this far")
                    .help("Write %s or more.", way);
        }
    }
}
