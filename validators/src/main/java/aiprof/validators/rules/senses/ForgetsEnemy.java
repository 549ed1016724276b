package aiprof.validators.rules.senses;

import aiprof.model.field.IntValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Reports contact timers that expire before the AI's next vision check. */
public final class ForgetsEnemy extends ProfileRule<CharacterClass> {
    private static final int FRAMES_BETWEEN_LOOKS = 59;

    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        IntValue timer = character.ai().hostileThreatDefiniteTimer();
        if (timer.isAtLeast(0) && timer.isBelow(FRAMES_BETWEEN_LOOKS)) {
            collector
                    .error(
                            timer,
                            "HostileThreatDefiniteTimer is %s frames, but the AI looks only every 59. In about %s of every 60 seconds it drops out of combat with its enemy in plain view.",
                            timer,
                            FRAMES_BETWEEN_LOOKS - timer.get())
                    .help("Write at least 59. Retail's warehouse thug has 180, which is 3 seconds.");
        }
    }
}
