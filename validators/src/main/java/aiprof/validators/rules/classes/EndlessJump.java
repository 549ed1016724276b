package aiprof.validators.rules.classes;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Reports a gravity under which a jump never ends. */
public final class EndlessJump extends ProfileRule<CharacterClass> {
    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        FloatValue gravity = character.air().jumpGravity();
        if (gravity.isAtMost(0)) {
            collector
                    .error(
                            gravity,
                            "JumpGravity is %s, so a jump never comes down, and the AI cannot work out how long it lasts.",
                            gravity)
                    .help("Write a number above 0. It pulls downwards, and governs all flight.");
        }
    }
}
