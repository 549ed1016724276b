package aiprof.validators.rules.sparring;

import aiprof.model.arena.Access;
import aiprof.model.profile.arena.Arena;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import java.util.List;

/** Reports a spawn point where a fighter starts stuck or cut off from the others, which prevents a fight. */
public final class UnreachableSpawn extends ProfileRule<Arena> {
    public UnreachableSpawn() {
        super("unreachable-spawn", Arena.class);
    }

    @Override
    protected void check(Arena arena, Scope scope, Reporter reporter) {
        for (Access.Fault fault : Access.of(arena).map(Access::spawnFaults).orElse(List.of())) {
            reporter.error(fault.at(), fault.message()).help(fault.help());
        }
    }
}
