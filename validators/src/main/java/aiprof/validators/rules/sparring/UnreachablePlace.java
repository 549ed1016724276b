package aiprof.validators.rules.sparring;

import aiprof.model.arena.Access;
import aiprof.model.profile.arena.Arena;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import java.util.List;

/** Reports a gun, console or waypoint that no fighter can walk to. */
public final class UnreachablePlace extends ProfileRule<Arena> {
    public UnreachablePlace() {
        super("unreachable-place", Arena.class);
    }

    @Override
    protected void check(Arena arena, Scope scope, Reporter reporter) {
        for (Access.Fault fault : Access.of(arena).map(Access::featureFaults).orElse(List.of())) {
            reporter.warning(fault.at(), fault.message()).help(fault.help());
        }
    }
}
