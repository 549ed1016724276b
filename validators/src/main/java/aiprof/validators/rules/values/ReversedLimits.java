package aiprof.validators.rules.values;

import aiprof.model.profile.character.CharacterClass;
import aiprof.model.value.IntValue;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;

/** A maximum below its minimum. */
public final class ReversedLimits extends ProfileRule<CharacterClass> {

    public ReversedLimits() {
        super("reversed-limits", CharacterClass.class);
    }

    @Override
    protected void check(CharacterClass character, Scope scope, Reporter reporter) {
        check(character.ai().dazedMinFrames(), character.ai().dazedMaxFrames(), reporter);
        character.ai().weaponSkills().forEach(skill -> check(skill.minShotDelay(), skill.maxShotDelay(), reporter));
    }

    private static void check(IntValue least, IntValue most, Reporter reporter) {
        if (most.isBelow(least) && most.isAtLeast(0)) {
            reporter.warning(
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
