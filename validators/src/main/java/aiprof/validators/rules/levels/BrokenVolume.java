package aiprof.validators.rules.levels;

import aiprof.model.profile.level.TriggerVolume;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.stream.IntStream;

/** A trigger volume whose id, size or parent makes it fire wrongly. */
public final class BrokenVolume extends ProfileRule<TriggerVolume> {
    @Override
    protected void check(TriggerVolume volume, ReferenceScope scope, FindingCollector collector) {

        if (volume.id().is(0)) {
            collector
                    .error(
                            volume.id(),
                            "The game takes id 0 for no volume. Entry never fires, and Exit fires on every frame for everyone outside.")
                    .help("Give it an id of its own, from 1 up.");
        } else if (volume.parentId().is(volume.id().orNaN())) {
            collector
                    .warning(
                            volume.parentId(),
                            "%s is its own parent, so each of its functions that is not one-time runs twice.",
                            volume)
                    .help("Write 0.")
                    .unsafeFix(volume.parentId(), "0");
        }
        if (IntStream.range(0, 3).anyMatch(axis -> volume.size().at(axis) == 0)) {
            collector
                    .warning(
                            volume.size(),
                            "Size is %s, a flat box. The game cannot tell who is inside it.",
                            volume.size())
                    .help("Give it an extent on each axis.");
        }
    }
}
