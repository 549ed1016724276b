package aiprof.validators.rules.senses;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** {@code EarshotRadius} is a multiplier, despite its name. */
public final class HearingRange extends ProfileRule<CharacterClass> {
    private static final double HIGHEST_PLAUSIBLE = 10;

    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        FloatValue earshot = character.ai().earshotRadius();
        if (earshot.isBelow(0)) {
            collector
                    .warning(
                            earshot,
                            "EarshotRadius is %s. The game squares it, so a sound in line of sight is heard as with %s.",
                            earshot,
                            -earshot.orNaN())
                    .help("It is a multiplier: write 1 for normal hearing, or 0 for none.");
        } else if (earshot.is(0)) {
            collector
                    .warning(earshot, "EarshotRadius is %s, so the AI is deaf, even to gunfire.", earshot)
                    .help("It is a multiplier: write 1 for normal hearing.");
        } else if (earshot.isAbove(HIGHEST_PLAUSIBLE)) {
            collector
                    .warning(
                            earshot,
                            "EarshotRadius is a multiplier, not a radius. With %s the AI hears every sound from %s times as far as normal.",
                            earshot,
                            earshot)
                    .help("Write 1 for normal hearing, or 2 for twice as far.");
        }
    }
}
