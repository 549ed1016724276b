package aiprof.validators.rules.senses;

import aiprof.model.profile.character.CharacterClass;
import aiprof.model.value.IntValue;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;

/** Reports contact timers that expire before the AI's next vision check. */
public final class ForgetsEnemy extends ProfileRule<CharacterClass> {
    private static final int FRAMES_BETWEEN_LOOKS = 59;

    public ForgetsEnemy() {
        super("forgets-enemy", CharacterClass.class);
    }

    @Override
    protected void check(CharacterClass character, Scope scope, Reporter reporter) {
        IntValue timer = character.ai().hostileThreatDefiniteTimer();
        if (timer.isAtLeast(0) && timer.isBelow(FRAMES_BETWEEN_LOOKS)) {
            reporter.error(
                            timer,
                            "HostileThreatDefiniteTimer is %s frames, but the AI looks only every 59. It drops out of combat with its enemy in plain view.",
                            timer)
                    .help("Write at least 59. Retail's warehouse thug has 180, which is 3 seconds.");
        }
    }
}
