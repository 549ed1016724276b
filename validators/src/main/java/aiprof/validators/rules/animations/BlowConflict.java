package aiprof.validators.rules.animations;

import aiprof.model.field.FlagsValue;
import aiprof.model.mechanics.moves.AttackGeometry;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationAttack;
import aiprof.model.profile.game.AttackFlag;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.AttackRule;
import aiprof.validators.rule.FindingCollector;

/** Reports settings of one blow that conflict. */
public final class BlowConflict extends AttackRule {
    @Override
    protected void check(Animation animation, ReferenceScope scope, FindingCollector collector) {
        for (AnimationAttack attack : AttackGeometry.damagingBlows(animation)) {
            FlagsValue<AttackFlag> flags = attack.flags();
            if (flags.has(AttackFlag.High) && flags.has(AttackFlag.Low)) {
                collector
                        .note(
                                flags,
                                "With both High and Low, only a block that has both BlockHigh and BlockLow stops this blow.")
                        .help("With neither flag, any block stops it.");
            }
            if (flags.has(AttackFlag.Unblockable) && flags.has(AttackFlag.HalfDamage)) {
                collector
                        .note(
                                flags,
                                "HalfDamage is what gets through a block, so it does nothing on an Unblockable blow.")
                        .help("Keep only one of the two flags.");
            }
            if (attack.stunLength().isAbove(0) && attack.staggerLength().isAbove(0)) {
                collector
                        .note(
                                attack.stunLength(),
                                "StunLength %s is unused, because StaggerLength %s makes a blocking victim stagger instead.",
                                attack.stunLength(),
                                attack.staggerLength())
                        .help("Set StaggerLength to 0 to hold the victim in its block.");
            }
        }
    }
}
