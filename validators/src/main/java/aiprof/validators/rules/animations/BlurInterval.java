package aiprof.validators.rules.animations;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.MotionBlur;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Reports a motion blur whose interval the game would divide by. */
public final class BlurInterval extends ProfileRule<Animation> {
    @Override
    public boolean concerns(FieldNode root) {
        return !root.child("MotionBlur").children().isEmpty();
    }

    @Override
    protected void check(Animation animation, ReferenceScope scope, FindingCollector collector) {
        for (MotionBlur blur : animation.motionBlur()) {
            if (blur.interval().is(0)) {
                collector
                        .crash(
                                blur.interval(),
                                "Interval is 0. The game divides by it on the blur's first frame, and crashes.")
                        .help("Write 1 for an image on every frame.")
                        .unsafeFix(blur.interval(), "1");
            }
        }
    }
}
