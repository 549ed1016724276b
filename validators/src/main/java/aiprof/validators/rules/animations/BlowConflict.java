package aiprof.validators.rules.animations;

import aiprof.model.game.AttackFlag;
import aiprof.model.moves.AttackGeometry;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.Blow;
import aiprof.model.value.FlagsValue;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.AttackRule;
import aiprof.validators.rule.Reporter;

/** Reports settings of one blow that conflict. */
public final class BlowConflict extends AttackRule {

    public BlowConflict() {
        super("blow-conflict");
    }

    @Override
    protected void check(Animation animation, Scope scope, Reporter reporter) {
        for (Blow blow : AttackGeometry.damagingBlows(animation)) {
            FlagsValue<AttackFlag> flags = blow.flags();
            if (flags.has(AttackFlag.High) && flags.has(AttackFlag.Low)) {
                reporter.note(
                                flags,
                                "With both High and Low, only a block that has both BlockHigh and BlockLow stops this blow.")
                        .help("With neither flag, any block stops it.");
            }
            if (flags.has(AttackFlag.Unblockable) && flags.has(AttackFlag.HalfDamage)) {
                reporter.note(
                                flags,
                                "HalfDamage is what gets through a block, so it does nothing on an Unblockable blow.")
                        .help("Keep only one of the two flags.");
            }
            if (blow.stunLength().isAbove(0) && blow.staggerLength().isAbove(0)) {
                reporter.note(
                                blow.stunLength(),
                                "StunLength %s is unused, because StaggerLength %s makes a blocking victim stagger instead.",
                                blow.stunLength(),
                                blow.staggerLength())
                        .help("Set StaggerLength to 0 to hold the victim in its block.");
            }
        }
    }
}
