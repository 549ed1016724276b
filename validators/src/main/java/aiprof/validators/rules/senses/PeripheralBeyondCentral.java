package aiprof.validators.rules.senses;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** The game cuts all sight off at {@code CentralDistance}. */
public final class PeripheralBeyondCentral extends ProfileRule<CharacterClass> {
    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        FloatValue central = character.ai().vision().centralDistance();
        FloatValue peripheral = character.ai().vision().peripheralDistance();
        if (peripheral.isAbove(central) && central.isAbove(0)) {
            collector
                    .error(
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
