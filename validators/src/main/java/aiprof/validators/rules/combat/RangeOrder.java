package aiprof.validators.rules.combat;

import aiprof.model.field.EnumValue;
import aiprof.model.field.FloatValue;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.combat.RangeBehaviors;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Short range must end before medium range does. */
public final class RangeOrder extends ProfileRule<CombatProfile> {
    @Override
    protected void check(CombatProfile profile, ReferenceScope scope, FindingCollector collector) {
        FloatValue near = profile.combat().shortRange();
        FloatValue medium = profile.combat().mediumRange();
        if (!near.isAtLeast(medium.orNaN()) || medium.isBelow(0)) {
            return;
        }
        RangeBehaviors slots = profile.behaviors();
        String lost = Stream.of(
                        lostBehavior(slots.mediumRange(), slots.shortRange(), slots.longRange()),
                        lostBehavior(slots.mediumRetreat(), slots.shortRange(), slots.longRetreat()))
                .flatMap(Optional::stream)
                .distinct()
                .collect(Collectors.joining(" or "));
        collector
                .warning(
                        near,
                        "ShortRange %s is not below MediumRange %s, so no distance is at medium range.%s",
                        near,
                        medium,
                        lost.isEmpty() ? "" : " The AI never uses " + lost + " there.")
                .alsoAt(medium, "medium range ends here")
                .help("Make ShortRange the smaller. In an export, MediumRange comes first.");
    }

    /** The behaviour of a medium-range slot, unless the nearer or farther slot has it too. */
    private static Optional<String> lostBehavior(
            EnumValue<CombatBehavior> medium, EnumValue<CombatBehavior> nearer, EnumValue<CombatBehavior> farther) {
        return medium.constant()
                .filter(behavior -> nearer.isNot(behavior) && farther.isNot(behavior))
                .map(Enum::name);
    }
}
