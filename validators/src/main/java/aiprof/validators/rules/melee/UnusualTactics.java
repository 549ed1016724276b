package aiprof.validators.rules.melee;

import aiprof.model.field.FieldNode;
import aiprof.model.field.FloatValue;
import aiprof.model.field.IntValue;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Legal choices that are easily made by mistake. */
public final class UnusualTactics extends ProfileRule<MeleeProfile> {
    @Override
    protected void check(MeleeProfile profile, ReferenceScope scope, FindingCollector collector) {
        IntValue group = profile.blockSkill().group();
        IntValue single = profile.blockSkill().single();
        if (group.isAbove(single) && single.isAtLeast(0) && group.isAtMost(100)) {
            collector
                    .note(
                            group,
                            "Group %s is above Single %s, so the AI blocks better among allies than alone.",
                            group,
                            single)
                    .help("Group is for being one of a group, not for facing one. Swap them if you meant that.");
        }
        FloatValue wrongHeight = profile.mustChangeStance();
        if (wrongHeight.isAbove(0) && wrongHeight.isBelow(1)) {
            collector
                    .note(
                            wrongHeight,
                            "MustChangeStance %s is below 1, so it lowers the weight of attacks that would get past the target's guard.",
                            wrongHeight)
                    .help("Write more than 1 to favour them.");
        }
        FieldNode maneuvers = profile.node().child(TechniqueBranch.MANEUVER.tag());
        if (maneuvers.isPresent() && profile.maneuvers().isEmpty()) {
            collector
                    .note(
                            () -> maneuvers,
                            "%s has no Maneuvers, so the third and later AIs on one target crowd it while they wait for a turn.",
                            profile)
                    .help("Add techniques that circle, retreat or pause.");
        }
    }
}
