package aiprof.validators.rules.levels;

import aiprof.model.field.IntValue;
import aiprof.model.mechanics.fighter.CharacterWithProfiles;
import aiprof.model.profile.game.AlertLevel;
import aiprof.model.profile.game.JobType;
import aiprof.model.profile.level.PatrolPath;
import aiprof.model.profile.spawn.AlertSettings;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.spawn.JobSettings;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;

/** A job or a patrol that a character does not carry out as it is written. */
public final class IgnoredJob implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {

        for (CharacterWithProfiles loadout : CharacterWithProfiles.all(workspace)) {
            JobSettings job = loadout.spawn().job();
            if (job.type().is(JobType.Patrol)) {
                checkPatrol(loadout, workspace.scopeOf(job), collector);
                continue;
            }
            if (job.type().constant().isPresent()
                    && !job.type().is(JobType.Idle)
                    && !job.type().is(JobType.None)) {
                collector
                        .warning(job.type(), "The game has no job %s. The AI idles.", job.type())
                        .help("Write Idle or Patrol. To stand guard, use a patrol with MoveToFlagLookAndWait.")
                        .oncePerFile();
            }
            if (job.type().isKnown() && job.patrolPathId().isSet()) {
                collector
                        .note(job.patrolPathId(), "PatrolPathId is ignored, since the job is not Patrol.")
                        .alsoAt(job.type(), "the job")
                        .help("Set Type to Patrol, or PatrolPathId to 0.")
                        .oncePerFile();
            }
        }
    }

    private static void checkPatrol(CharacterWithProfiles loadout, ReferenceScope scope, FindingCollector collector) {
        CharacterSpawn spawn = loadout.spawn();
        AlertSettings alert = spawn.alert();
        if (alert.jobStart().or(AlertLevel.Lull).compareTo(alert.initial().or(AlertLevel.Combat)) > 0) {
            collector
                    .note(
                            alert.jobStart(),
                            "JobStart %s is above Initial %s, so the AI idles. It patrols only once it returns to its job while that alert.",
                            alert.jobStart(),
                            alert.initial())
                    .help("Set JobStart to %s to patrol from the start.", alert.initial())
                    .oncePerFile();
        }
        IntValue id = spawn.job().patrolPathId();
        if (id.isKnown() && loadout.isUnarmed()) {
            scope.numbered(PatrolPath.class, id.get()).found().stream()
                    .flatMap(path -> path.points().stream())
                    .filter(point -> point.is(PatrolPointTraits.FIRE))
                    .findFirst()
                    .ifPresent(point -> collector
                            .note(
                                    id,
                                    "This path has a FaceToFlagAndFire, but %s has no weapon. It fires no shot, unless a script arms it.",
                                    spawn)
                            .alsoAt(point, "the order to fire")
                            .help("Give the character a Weapon."));
        }
    }
}
