package aiprof.validators.rules.levels;

import aiprof.model.field.Located;
import aiprof.model.mechanics.fighter.PlayerTeamFinder;
import aiprof.model.profile.game.Team;
import aiprof.model.profile.level.TriggerVolume;
import aiprof.model.profile.level.Turret;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;

/** A trigger volume or a turret that reacts to nobody. */
public final class NoTargetTeam implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {

        for (Turret turret : workspace.profiles(Turret.class)) {
            if (turret.targetedTeams().isKnown() && turret.targetedTeams().bits() == 0) {
                collector
                        .warning(turret.targetedTeams(), "TargetedTeams is empty, so this turret never fires.")
                        .help("Name the teams, such as Konoko TCTF.");
            }
        }
        workspace.profiles(TriggerVolume.class).forEach(volume -> check(volume, workspace, collector));
    }

    private static void check(TriggerVolume volume, Workspace workspace, FindingCollector collector) {
        TriggerVolume source = volume.parentId().isSet()
                ? workspace
                        .scopeOf(volume)
                        .numbered(TriggerVolume.class, volume.parentId().get())
                        .found()
                        .orElse(null)
                : volume;
        if (source == null || !source.teams().isKnown()) {
            return;
        }
        Team player = PlayerTeamFinder.around(volume, workspace);
        int bit = 1 << player.ordinal();
        boolean own = source.equals(volume);
        Located at = own ? volume.teams() : volume.parentId();
        String teams = own ? "Teams" : "its parent's Teams";
        if (source.teams().is(0)) {
            collector
                    .warning(at, "%s never fires, since %s is 0.", volume, teams)
                    .help("Set a bit for each team: %s for the player's, 255 for all.", bit);
        } else if (volume.flags().has(TriggerVolume.VolumeFlag.PlayerOnly)
                && (source.teams().get() & bit) == 0) {
            collector
                    .warning(
                            at,
                            "%s never fires. It is PlayerOnly, and %s lacks the player's team, %s.",
                            volume,
                            teams,
                            player)
                    .help("Write %s in %s.", source.teams().get() | bit, teams);
        }
    }
}
