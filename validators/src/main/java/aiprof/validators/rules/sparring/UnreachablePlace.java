package aiprof.validators.rules.sparring;

import aiprof.model.mechanics.arena.ArenaReachabilityCheck;
import aiprof.model.profile.arena.Arena;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.List;

/** Reports a gun, console or waypoint that no fighter can walk to. */
public final class UnreachablePlace extends ProfileRule<Arena> {
    @Override
    protected void check(Arena arena, ReferenceScope scope, FindingCollector collector) {
        for (ArenaReachabilityCheck.Fault fault : ArenaReachabilityCheck.of(arena)
                .map(ArenaReachabilityCheck::featureFaults)
                .orElse(List.of())) {
            collector.warning(fault.at(), fault.message()).help(fault.help());
        }
    }
}
