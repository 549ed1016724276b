package aiprof.validators.rules;

import aiprof.validators.rule.Rule;
import aiprof.validators.rules.melee.TechniqueLimitPerList;
import aiprof.validators.rules.melee.TooManyCooldowns;
import aiprof.validators.rules.melee.TooManyTechniques;
import aiprof.validators.rules.references.DuplicateId;
import aiprof.validators.rules.references.MissingProfile;
import aiprof.validators.rules.references.MissingReference;
import aiprof.validators.rules.references.ParentLoop;
import aiprof.validators.rules.references.UnlistedVariant;
import aiprof.validators.rules.senses.PeripheralBeyondCentral;
import aiprof.validators.rules.sparring.ActionNeverRuns;
import aiprof.validators.rules.sparring.ConsiderationNeverHolds;
import aiprof.validators.rules.sparring.UnreachablePlace;
import aiprof.validators.rules.sparring.UnreachableSpawn;
import aiprof.validators.rules.weapons.MinDistanceHalved;
import aiprof.validators.rules.weapons.NoFiringDistance;
import java.util.List;

/** Every rule that looks at profiles. The readers' problems are rules too, named after their kinds. */
public final class Rules {
    private Rules() {}

    public static List<Rule> all() {
        return List.of(
                new MissingReference(),
                new MissingProfile(),
                new DuplicateId(),
                new UnlistedVariant(),
                new ParentLoop(),
                new PeripheralBeyondCentral(),
                new MinDistanceHalved(),
                new NoFiringDistance(),
                new TooManyTechniques(),
                new TechniqueLimitPerList(),
                new TooManyCooldowns(),
                new UnreachableSpawn(),
                new UnreachablePlace(),
                new ActionNeverRuns(),
                new ConsiderationNeverHolds());
    }
}
