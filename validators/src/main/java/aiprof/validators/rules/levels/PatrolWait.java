package aiprof.validators.rules.levels;

import aiprof.model.field.FieldValue;
import aiprof.model.profile.level.PatrolOrConsoleAction;
import aiprof.model.profile.level.PatrolPath;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** A patrol point whose time never runs out, or is over at once. */
public final class PatrolWait extends ProfileRule<PatrolPath> {
    @Override
    protected void check(PatrolPath path, ReferenceScope scope, FindingCollector collector) {

        boolean standing = false;
        for (PatrolOrConsoleAction point : path.points()) {
            double frames = point.number(PatrolPointTraits.FRAMES);
            if (frames < 0 || (frames == 0 && standing && point.is("Scan"))) {
                FieldValue value = point.attribute(PatrolPointTraits.FRAMES);
                collector
                        .warning(
                                value,
                                "%s of %s frames never ends%s.",
                                point.name(),
                                value,
                                frames < 0 ? "" : ", and the AI is standing, so the patrol never goes on")
                        .help("Write the time, at 60 frames a second.");
            } else if (frames == 0 && point.is(PatrolPointTraits.FIRE)) {
                collector
                        .warning(
                                point.attribute(PatrolPointTraits.FRAMES),
                                "With 0 frames, FaceToFlagAndFire goes on to the next point at once, and the AI keeps shooting.")
                        .help("Write how long it should shoot, at 60 frames a second.");
            }
            if (PatrolPointTraits.moves(point) || point.is("Pause", PatrolPointTraits.FIRE)) {
                standing = !point.is("MoveThroughFlag", "MoveThroughPoint");
            }
        }
    }
}
