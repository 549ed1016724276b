package aiprof.validators.rules.values;

import aiprof.model.field.IntValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.List;

/** Checks the two gun pickup chances, which wrap around above 100. */
public final class ChanceWraps extends ProfileRule<CharacterClass> {
    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        for (IntValue chance :
                List.of(character.ai().goForGunChance(), character.ai().runPickupChance())) {
            if (chance.isOutside(0, 100)) {
                collector
                        .error(
                                chance,
                                "%s %s is outside 0 to 100. The game wraps it round, so that 101 is about 1%%.",
                                chance.tag(),
                                chance)
                        .help("Write 0 for never, or 100 for always.")
                        .unsafeFix(chance, chance.isBelow(0) ? "0" : "100");
            }
        }
    }
}
