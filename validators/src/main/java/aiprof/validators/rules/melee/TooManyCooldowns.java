package aiprof.validators.rules.melee;

import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.facts.TechniqueQueries;
import java.util.List;
import java.util.stream.Stream;

/** A profile has 32 cooldown timers, for all three lists together. */
public final class TooManyCooldowns extends ProfileRule<MeleeProfile> {
    private static final int TIMERS = 32;

    @Override
    protected void check(MeleeProfile profile, ReferenceScope scope, FindingCollector collector) {
        // Techniques past the limit of an overlong list are reported separately.
        List<Technique> timed = Stream.of(TechniqueBranch.values())
                .flatMap(branch -> profile.techniques(branch).stream().limit(TooManyTechniques.LIMIT))
                .filter(technique -> technique.repeatDelay().isAbove(0) && !TechniqueQueries.isEmpty(technique))
                .toList();
        if (timed.size() > TIMERS) {
            Technique surplus = timed.get(TIMERS);
            collector
                    .crash(
                            surplus.repeatDelay(),
                            "%s has %s techniques with a RepeatDelay, and the limit is 32 for all three lists together. Performing technique %s, the 33rd, corrupts the game's memory.",
                            profile,
                            timed.size(),
                            surplus)
                    .help("Set RepeatDelay to 0 in %s.", EnglishWords.count(timed.size() - (long) TIMERS, "technique"));
        }
    }
}
