package aiprof.validators.rules.senses;

import aiprof.model.profile.character.CharacterClass;
import aiprof.model.value.FloatValue;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;

/** The game cuts all sight off at {@code CentralDistance}. */
public final class PeripheralBeyondCentral extends ProfileRule<CharacterClass> {
    public PeripheralBeyondCentral() {
        super("peripheral-beyond-central", CharacterClass.class);
    }

    @Override
    protected void check(CharacterClass character, Scope scope, Reporter reporter) {
        FloatValue central = character.ai().vision().centralDistance();
        FloatValue peripheral = character.ai().vision().peripheralDistance();
        if (peripheral.isAbove(central) && !CannotSee.isBlind(character.ai().vision())) {
            reporter.error(
                            peripheral,
                            "PeripheralDistance " + peripheral + " is above CentralDistance " + central
                                    + ". The game cuts all sight off at " + central
                                    + ", so nothing is noticed beyond it.")
                    .alsoAt(central, "all sight ends here")
                    .help("Lower PeripheralDistance to " + central + ", or raise CentralDistance to " + peripheral
                            + ".")
                    .unsafeFix(peripheral, central.toString());
        }
    }
}
