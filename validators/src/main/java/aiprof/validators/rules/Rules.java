package aiprof.validators.rules;

import aiprof.validators.rule.Rule;
import aiprof.validators.rules.senses.PeripheralBeyondCentral;
import java.util.List;

/** Every rule that looks at profiles. The readers' problems are rules too, named after their kinds. */
public final class Rules {
    private Rules() {}

    public static List<Rule> all() {
        return List.of(new PeripheralBeyondCentral());
    }
}
