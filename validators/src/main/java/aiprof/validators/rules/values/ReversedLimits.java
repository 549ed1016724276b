package aiprof.validators.rules.values;

import aiprof.model.field.IntValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** A maximum below its minimum. */
public final class ReversedLimits extends ProfileRule<CharacterClass> {
    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        check(character.ai().dazedMinFrames(), character.ai().dazedMaxFrames(), collector);
        character.ai().weaponSkills().forEach(skill -> check(skill.minShotDelay(), skill.maxShotDelay(), collector));
    }

    private static void check(IntValue least, IntValue most, FindingCollector collector) {
        if (most.isBelow(least) && most.isAtLeast(0)) {
            collector
                    .warning(
                            most,
                            "%s %s is below %s %s, so the game always uses %s.",
                            most.tag(),
                            most,
                            least.tag(),
                            least,
                            least)
                    .alsoAt(least, "the minimum")
                    .help("Swap the two values, or make them equal for a fixed time.");
        }
    }
}
