package aiprof.validators.rules.classes;

import aiprof.model.field.IntValue;
import aiprof.model.profile.character.AiConstants;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Reports delays that are legal, but look wrong in play. */
public final class OddDelay extends ProfileRule<CharacterClass> {
    private static final int LONGEST_MAKING_SURE = 300;
    private static final int LONGEST_INVESTIGATION = 600;
    private static final int SHORTEST_DAZE = 5;

    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        AiConstants ai = character.ai();
        IntValue makingSure = ai.deadMakeSureDelay();
        if (makingSure.isAbove(LONGEST_MAKING_SURE)) {
            collector
                    .warning(
                            makingSure,
                            "DeadMakeSureDelay %s keeps the AI shooting at a corpse for %s seconds.",
                            makingSure,
                            NumberText.brief(makingSure.orNaN() / 60, 1))
                    .help("The usual value is 90 frames.");
        }
        IntValue investigation = ai.investigateBodyDelay();
        if (investigation.isAbove(LONGEST_INVESTIGATION)) {
            collector
                    .warning(
                            investigation,
                            "InvestigateBodyDelay %s keeps the AI standing over a body, exposed, for %s seconds.",
                            investigation,
                            NumberText.brief(investigation.orNaN() / 60, 1))
                    .help("The usual value is 240 frames.");
        }
        IntValue daze = ai.dazedMaxFrames();
        if (daze.isBelow(SHORTEST_DAZE) && !daze.isBelow(ai.dazedMinFrames())) {
            collector
                    .warning(daze, "DazedMaxFrames %s is so short that getting up misbehaves.", daze)
                    .help("It counts frames, 60 a second. Write at least 5; the usual daze is 60 to 100.");
        }
    }
}
