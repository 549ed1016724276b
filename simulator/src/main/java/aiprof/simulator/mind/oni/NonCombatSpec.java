package aiprof.simulator.mind.oni;

import aiprof.model.profile.game.AlertLevel;
import aiprof.model.profile.game.JobType;
import aiprof.model.profile.game.LostBehavior;
import aiprof.model.profile.game.PursuitMode;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import java.util.OptionalInt;

/**
 * A character's settings for behaviour outside combat.
 *
 * @param patrolPath the id of the path that it walks; empty if its job is no patrol
 * @param jobAlert below this it idles instead of doing its job
 * @param investigateAlert below this it does not pursue
 * @param alarmGroups a bit for each group whose alarms it hears
 * @param wary what it does on a search at medium alert or above
 * @param calm what it does on a search below that
 */
record NonCombatSpec(
        boolean nonCombatant,
        OptionalInt patrolPath,
        AlertLevel jobAlert,
        AlertLevel investigateAlert,
        int alarmGroups,
        Search wary,
        Search calm,
        LostBehavior lost) {
    /** The pursuit modes by the strength of the contact. */
    record Search(PursuitMode strong, PursuitMode weak) {}

    static NonCombatSpec of(CharacterSpawn spawn) {
        var pursuit = spawn.pursuit();
        var job = spawn.job();
        return new NonCombatSpec(
                spawn.flags().has(SpawnFlag.NonCombatant),
                job.type().is(JobType.Patrol)
                        ? OptionalInt.of(job.patrolPathId().or(0))
                        : OptionalInt.empty(),
                spawn.alert().jobStart().or(AlertLevel.Lull),
                spawn.alert().investigate().or(AlertLevel.Lull),
                (int) (long) spawn.alarmGroups().orNaN(),
                new Search(
                        pursuit.strongSeen().or(PursuitMode.None),
                        pursuit.weakSeen().or(PursuitMode.None)),
                new Search(
                        pursuit.strongUnseen().or(PursuitMode.None),
                        pursuit.weakUnseen().or(PursuitMode.None)),
                pursuit.lost().or(LostBehavior.ReturnToJob));
    }
}
