package aiprof.validators.rules.senses;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.VisionConstants;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.MessageValueFormatter;
import aiprof.validators.rule.ProfileRule;

/** A field of view with no length or no height. */
public final class CannotSee extends ProfileRule<CharacterClass> {
    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        VisionConstants vision = character.ai().vision();
        FloatValue central = vision.centralDistance();
        if (central.is(0)) {
            String message = MessageValueFormatter.fill(
                    "CentralDistance is %s. The game cuts all sight off there, so the AI is blind.", central);
            // This is an error, not a warning, if it also cuts off peripheral vision.
            FindingBuilder builder = vision.peripheralDistance().isAbove(central)
                    ? collector.error(central, message).alsoAt(vision.peripheralDistance(), "this is cut off too")
                    : collector.warning(central, message);
            builder.help("Write how far it should see. Retail's warehouse thug has 475.");
        } else if (central.isBelow(0)) {
            collector
                    .warning(
                            central,
                            "CentralDistance is %s, so the AI has no central sight. Its peripheral sight still works, out to %s at most.",
                            central,
                            -central.orNaN())
                    .help("Write how far it should see. Retail's warehouse thug has 475.");
        }
        if (vision.verticalRange().isAtMost(0) && vision.verticalRange().isAtLeast(-1)) {
            collector
                    .warning(
                            vision.verticalRange(),
                            "VerticalRange is %s, so the AI sees nothing that is more than 20 units away.",
                            vision.verticalRange())
                    .help("Write the sine of the angle that it sees up and down, such as 0.766 for 50 degrees.");
        }
    }
}
