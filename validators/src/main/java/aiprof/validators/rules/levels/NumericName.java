package aiprof.validators.rules.levels;

import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** A character whose name scripts read as a number. */
public final class NumericName extends ProfileRule<CharacterSpawn> {
    @Override
    protected void check(CharacterSpawn spawn, ReferenceScope scope, FindingCollector collector) {

        String name = spawn.name().or("");
        if (!name.isEmpty() && name.charAt(0) >= '0' && name.charAt(0) <= '9') {
            collector
                    .warning(
                            spawn.name(),
                            "%s begins with a digit, so script commands take it for a script id. Only ai2_spawn finds it, and only in quotes.",
                            spawn)
                    .help("Begin the name with a letter.");
        }
    }
}
