package aiprof.model.mechanics.arena;

import aiprof.model.profile.arena.Arena;
import aiprof.model.workspace.AiprofFileLookup;
import aiprof.model.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Looks up arenas by name or file. */
public final class ArenaLookup {
    /** The name of the empty floor, which has no plan. */
    public static final String OPEN = "open";

    public static final AiprofFileLookup<Arena> FILES =
            new AiprofFileLookup<>(Arena.class, List.of("corridor", "pillars", "warehouse", "rooftop"));

    private ArenaLookup() {}

    /**
     * The plan of an arena given by name or by file; empty for the open floor.
     *
     * @throws UsageException if there is no such arena, or no fight can be held in it
     */
    public static Optional<FloorPlan> find(String nameOrFile, Supplier<Workspace> mod) {
        if (nameOrFile.equalsIgnoreCase(OPEN)) {
            return Optional.empty();
        }
        Arena arena = FILES.find(nameOrFile, mod, List.of(OPEN));
        ArenaReachabilityCheck.of(arena).stream()
                .flatMap(access -> access.spawnFaults().stream())
                .findFirst()
                .ifPresent(fault -> {
                    throw AiprofFileLookup.refusal(fault.at().sourceRange(), fault.message(), fault.help());
                });
        return Optional.of(FloorPlan.of(arena));
    }
}
