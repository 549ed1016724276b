package aiprof.validators.rules.references;

import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Reports a class with no variant or no animation set. */
public final class EmptyLink extends ProfileRule<CharacterClass> {
    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        if (character.variant().isEmpty()) {
            collector
                    .crash(
                            character.variant(),
                            "Variant is empty. The game gives up loading any level in which %s is present, even if no character uses it.",
                            character)
                    .help(
                            "Link a variant that is in ONVLvariant_list, such as that of the class that this one resembles.");
        }
        if (character.animations().isEmpty()) {
            collector
                    .crash(
                            character.animations(),
                            "Animations is empty. The game crashes when a character of the class %s becomes active, or the first user of a melee profile made for it spawns.",
                            character)
                    .help("Link an animation set, such as that of the class that this one resembles.");
        }
    }
}
