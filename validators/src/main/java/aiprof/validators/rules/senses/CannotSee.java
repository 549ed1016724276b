package aiprof.validators.rules.senses;

import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.Vision;
import aiprof.model.value.FloatValue;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.Draft;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Wording;

/** A field of view with no length or no height. */
public final class CannotSee extends ProfileRule<CharacterClass> {

    public CannotSee() {
        super("cannot-see", CharacterClass.class);
    }

    @Override
    protected void check(CharacterClass character, Scope scope, Reporter reporter) {
        Vision vision = character.ai().vision();
        FloatValue central = vision.centralDistance();
        if (isBlind(vision)) {
            String message = Wording.fill(
                    "CentralDistance is %s. The game cuts all sight off there, so the AI is blind.", central);
            // This is an error, not a warning, if it also cuts off peripheral vision.
            Draft draft = vision.peripheralDistance().isAbove(central)
                    ? reporter.error(central, message).alsoAt(vision.peripheralDistance(), "this is cut off too")
                    : reporter.warning(central, message);
            draft.help("Write how far it should see. Retail's warehouse thug has 475.");
        }
        if (vision.verticalRange().isAtMost(0) && vision.verticalRange().isAtLeast(-1)) {
            reporter.warning(
                            vision.verticalRange(),
                            "VerticalRange is %s, so the AI sees nothing that is more than 20 units away.",
                            vision.verticalRange())
                    .help("Write the sine of the angle that it sees up and down, such as 0.766 for 50 degrees.");
        }
    }

    static boolean isBlind(Vision vision) {
        return vision.centralDistance().isAtMost(0);
    }
}
