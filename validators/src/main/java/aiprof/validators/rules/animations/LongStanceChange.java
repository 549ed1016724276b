package aiprof.validators.rules.animations;

import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldValue;
import aiprof.model.field.NumberRowsValue;
import aiprof.model.mechanics.moves.StanceTransitions;
import aiprof.model.profile.animation.Animation;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Reports a change of stance that is too long for the byte in which melee planning keeps its length. */
public final class LongStanceChange extends ProfileRule<Animation> {
    private static final int BYTE_VALUES = 256;

    @Override
    public boolean concerns(FieldNode root) {
        return FieldValue.of(root.child("Velocities")) instanceof NumberRowsValue frames
                && frames.size() >= BYTE_VALUES;
    }

    @Override
    protected void check(Animation animation, ReferenceScope scope, FindingCollector collector) {
        int frames = animation.frameCount();
        if (frames >= BYTE_VALUES && StanceTransitions.changesStance(animation.lookup())) {
            int kept = frames % BYTE_VALUES;
            collector
                    .warning(
                            animation.velocities(),
                            "%s changes stance in %s frames, but melee planning keeps that length in one byte. It %s.",
                            animation,
                            frames,
                            kept == 0
                                    ? "takes it for 0, and reads far outside the animation"
                                    : "takes it for " + kept + ", and misjudges the run-in")
                    .help("Shorten it to 255 frames or fewer.");
        }
    }
}
