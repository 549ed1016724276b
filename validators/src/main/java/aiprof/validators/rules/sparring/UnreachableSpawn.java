package aiprof.validators.rules.sparring;

import aiprof.model.mechanics.arena.ArenaReachabilityCheck;
import aiprof.model.profile.arena.Arena;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.List;

/** Reports a spawn point where a fighter starts stuck or cut off from the others, which prevents a fight. */
public final class UnreachableSpawn extends ProfileRule<Arena> {
    @Override
    protected void check(Arena arena, ReferenceScope scope, FindingCollector collector) {
        for (ArenaReachabilityCheck.Fault fault : ArenaReachabilityCheck.of(arena)
                .map(ArenaReachabilityCheck::spawnFaults)
                .orElse(List.of())) {
            collector.error(fault.at(), fault.message()).help(fault.help());
        }
    }
}
