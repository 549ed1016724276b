package aiprof.simulator.setup;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.simulator.mind.melee.CompiledMeleeProfile;
import aiprof.simulator.mind.player.PlayerRepertoire;
import aiprof.simulator.world.JumpArc;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.gun.AnimationDurations;
import aiprof.simulator.world.moves.ClassMoveSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Compiles move sets and melee profiles under one run's assumed values. They are most of the cost of compiling a
 * fighter, and the many fighters of a study share few of them.
 */
public final class CompiledMeleeCache {
    private final Assumptions assumptions;
    private final Map<List<Object>, ClassMoveSet> moveSets = new ConcurrentHashMap<>();
    private final Map<ClassMoveSet, PlayerRepertoire> repertoires = new ConcurrentHashMap<>();
    private final Map<AnimationLibrary, AnimationDurations> durations = new ConcurrentHashMap<>();
    private final Map<List<Object>, CompiledMeleeProfile> meleeProfiles = new ConcurrentHashMap<>();

    CompiledMeleeCache(Assumptions assumptions) {
        this.assumptions = assumptions;
    }

    Assumptions assumptions() {
        return assumptions;
    }

    PlayerRepertoire repertoire(ClassMoveSet moveSet) {
        return repertoires.computeIfAbsent(moveSet, PlayerRepertoire::new);
    }

    ClassMoveSet moveSet(AnimationLibrary library, JumpArc jump) {
        return moveSets.computeIfAbsent(List.of(library, jump), unused -> new ClassMoveSet(library, jump, assumptions));
    }

    AnimationDurations durations(AnimationLibrary library) {
        return durations.computeIfAbsent(library, AnimationDurations::new);
    }

    CompiledMeleeProfile meleeProfile(MeleeProfile profile, ClassMoveSet planning) {
        return meleeProfiles.computeIfAbsent(
                List.of(profile, planning), unused -> new CompiledMeleeProfile(profile, planning, assumptions));
    }
}
