package aiprof.simulator.study.balance;

import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.game.Team;
import aiprof.model.profile.spawn.CharacterSpawn;
import java.util.ArrayList;
import java.util.List;

/** A change that settles every fight of a character, and so counts as a shift of 100 points. */
public record DecisiveBalanceChange(String fighter, boolean harder, String reason) {
    static List<DecisiveBalanceChange> of(
            String name, FighterRole role, CharacterSpawn before, CharacterSpawn after, Team player) {
        List<DecisiveBalanceChange> changes = new ArrayList<>();
        boolean unkillable = after.flags().has(SpawnFlag.Unkillable);
        if (unkillable != before.flags().has(SpawnFlag.Unkillable)) {
            changes.add(new DecisiveBalanceChange(
                    name,
                    role.harderBy(unkillable ? 1 : -1) > 0,
                    unkillable ? "becomes Unkillable" : "stops being Unkillable"));
        }
        Team old = before.team().or(Team.Syndicate);
        Team now = after.team().or(Team.Syndicate);
        if (role != FighterRole.PLAYER && changesSides(before, after, player)) {
            changes.add(new DecisiveBalanceChange(
                    name,
                    now.isHostileTo(player),
                    "moves from the team " + old + " to " + now + ", and so "
                            + (now.isHostileTo(player) ? "attacks" : "stops attacking") + " the player"));
        }
        return changes;
    }

    static boolean changesSides(CharacterSpawn before, CharacterSpawn after, Team player) {
        return before.team().or(Team.Syndicate).isHostileTo(player)
                != after.team().or(Team.Syndicate).isHostileTo(player);
    }

    public double harderBy() {
        return harder ? 1 : -1;
    }
}
