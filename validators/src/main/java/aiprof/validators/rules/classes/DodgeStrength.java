package aiprof.validators.rules.classes;

import aiprof.model.field.FloatValue;
import aiprof.model.field.IntValue;
import aiprof.model.profile.character.AiConstants;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.AiFlag;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Dodging that is switched on, but too weak, too strong or too late to work. */
public final class DodgeStrength extends ProfileRule<CharacterClass> {
    private static final float LEAST_TIME = 0.275f;
    private static final float WEAK_TIME = 0.4f;
    private static final float MOST_TIME = 3;
    private static final float LEAST_WEIGHT = 0.2f;
    private static final float MOST_WEIGHT = 1.5f;
    private static final int SLOWEST_REACTION = 30;
    private static final String USUAL = "The usual value is 1.";

    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        AiConstants ai = character.ai();
        if (ai.flags().lacks(AiFlag.EnableMeleeFireDodge)) {
            return;
        }
        FloatValue time = ai.dodgeTimeScale();
        if (time.isBelow(LEAST_TIME)) {
            collector
                    .warning(time, "DodgeTimeScale %s is below 0.275, so the AI never dodges a firing spread.", time)
                    .help(USUAL);
        } else if (time.isAtMost(WEAK_TIME)) {
            collector
                    .warning(
                            time,
                            "DodgeTimeScale %s gives a dodge that is weaker than ordinary movement, so it hardly shows.",
                            time)
                    .help("Write more than 0.4. %s", USUAL);
        } else if (time.isAbove(MOST_TIME)) {
            collector
                    .warning(
                            time,
                            "DodgeTimeScale %s keeps the AI dodging long after the danger, and it gets stuck on walls.",
                            time)
                    .help("Keep it at 3 or less. %s", USUAL);
        }
        FloatValue weight = ai.dodgeWeightScale();
        if (weight.isAtMost(LEAST_WEIGHT)) {
            collector
                    .warning(
                            weight,
                            "DodgeWeightScale is an offset, not a multiplier. At %s the AI never dodges a firing spread.",
                            weight)
                    .help("Write more than 0.2. %s", USUAL);
        } else if (weight.isAbove(MOST_WEIGHT)) {
            collector
                    .warning(
                            weight,
                            "DodgeWeightScale %s makes a dodge overpower all other movement, and the AI gets stuck on walls.",
                            weight)
                    .help("Keep it at 1.5 or less. %s", USUAL);
        }
        IntValue reaction = ai.dodgeReactFrames();
        if (reaction.isAbove(SLOWEST_REACTION)) {
            collector
                    .warning(
                            reaction,
                            "DodgeReactFrames %s makes the AI stand in the fire for so long that a burst is over before it dodges.",
                            reaction)
                    .help("Keep it at 30 or less. From 0 to 5 it dodges at once.");
        }
    }
}
