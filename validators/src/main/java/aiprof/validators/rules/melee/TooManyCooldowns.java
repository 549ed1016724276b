package aiprof.validators.rules.melee;

import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.source.Words;
import aiprof.model.workspace.Scope;
import aiprof.validators.facts.Techniques;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import java.util.List;
import java.util.stream.Stream;

/** A profile has 32 cooldown timers, for all three lists together. */
public final class TooManyCooldowns extends ProfileRule<MeleeProfile> {
    private static final int TIMERS = 32;

    public TooManyCooldowns() {
        super("too-many-cooldowns", MeleeProfile.class);
    }

    @Override
    protected void check(MeleeProfile profile, Scope scope, Reporter reporter) {
        // Techniques past the limit of an overlong list are reported separately.
        List<Technique> timed = Stream.of(Branch.values())
                .flatMap(branch -> profile.techniques(branch).stream().limit(TooManyTechniques.LIMIT))
                .filter(technique -> technique.repeatDelay().isAbove(0) && !Techniques.isEmpty(technique))
                .toList();
        if (timed.size() > TIMERS) {
            Technique surplus = timed.get(TIMERS);
            reporter.crash(
                            surplus.repeatDelay(),
                            "%s has %s techniques with a RepeatDelay, and the limit is 32 for all three lists together. Performing technique %s, the 33rd, corrupts the game's memory.",
                            profile,
                            timed.size(),
                            surplus)
                    .help("Set RepeatDelay to 0 in %s.", Words.count(timed.size() - (long) TIMERS, "technique"));
        }
    }
}
