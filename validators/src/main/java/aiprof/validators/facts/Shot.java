package aiprof.validators.facts;

import aiprof.model.game.WeaponFlag;
import aiprof.model.profile.Kind;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.source.ProblemKind;
import aiprof.model.tree.Located;
import aiprof.model.value.Value;
import aiprof.model.weapon.Emission;
import aiprof.model.weapon.Firing;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one firing mode really fires, traced through its particles. The weapon may be the base game's, if the mod has
 * particles.
 */
public record Shot(Weapon weapon, FiringMode mode, Firing firing, boolean weaponInMod) {
    private record All(List<Shot> shots) {}

    /** A weapon's shots, and the resources that they depend on. */
    private record Trace(List<Shot> shots, Set<String> asked) {}

    private record Traces(Map<Weapon, Trace> byWeapon) {
        static Map<Weapon, Trace> of(Workspace workspace) {
            return workspace
                    .shared(Traces.class, () -> new Traces(new ConcurrentHashMap<>()))
                    .byWeapon();
        }
    }

    public static List<Shot> all(Workspace workspace) {
        Map<Weapon, Trace> known = Traces.of(workspace);
        return workspace
                .shared(All.class, () -> new All(traceAll(workspace, known)))
                .shots();
    }

    /** Copies to the updated workspace the cached shots of the mod's weapons that a change did not affect. */
    public static void carryOver(Workspace before, Workspace after, Set<String> reached) {
        Map<Weapon, Trace> kept = Traces.of(after);
        Traces.of(before).forEach((weapon, trace) -> {
            if (GameProfiles.isInMod(after, weapon) && Collections.disjoint(reached, trace.asked())) {
                kept.put(weapon, trace);
            }
        });
    }

    /** The projectile, if it has a single, positive speed. Empty for a beam, whose speed does not matter. */
    public Optional<Emission> steadyProjectile() {
        return firing.shot()
                .filter(shot -> shot.whySpeedVaries().isEmpty()
                        && shot.speed().mean() > 0
                        && !weapon.flags().has(WeaponFlag.DrainAmmo));
    }

    /**
     * Where to report a mismatch between a weapon and its particle: in whichever belongs to the mod, preferring the
     * weapon.
     */
    public Optional<Located> blame(Workspace workspace, Located inWeapon, @Nullable Located inParticle) {
        return weaponInMod
                ? Optional.of(inWeapon)
                : Optional.ofNullable(inParticle).filter(place -> GameProfiles.isInMod(workspace, place));
    }

    /** The first value of one of a particle's actions or modes. */
    public static @Nullable Located valueOf(@Nullable Located call) {
        return call == null || call.node().children().isEmpty()
                ? call
                : Value.of(call.node().children().get(0));
    }

    private static List<Shot> traceAll(Workspace workspace, Map<Weapon, Trace> known) {
        List<Weapon> weapons = new ArrayList<>(workspace.profiles(Weapon.class));
        if (workspace.holds(Kind.PAR3)) {
            weapons.addAll(GameProfiles.of(workspace, Weapon.class));
        }
        return weapons.stream()
                .flatMap(weapon -> known.computeIfAbsent(weapon, unused -> trace(weapon, workspace)).shots().stream())
                .toList();
    }

    private static Trace trace(Weapon weapon, Workspace workspace) {
        Trace trace = new Trace(new ArrayList<>(), new HashSet<>());
        Scope scope = workspace.scopeOf(weapon).recording(trace.asked()::add);
        boolean inMod = GameProfiles.isInMod(workspace, weapon);
        for (FiringMode mode : FiringModes.inUse(weapon)) {
            Firing.of(weapon, mode.node().index(), scope)
                    .filter(firing -> isUnderstood(firing, scope))
                    .ifPresent(firing -> trace.shots().add(new Shot(weapon, mode, firing, inMod)));
        }
        return trace;
    }

    /** An unreadable value counts as 0 in a traced particle; this check keeps it from causing a second finding. */
    private static boolean isUnderstood(Firing firing, Scope scope) {
        return Stream.concat(
                        firing.attachment().particleClass().given().stream(),
                        firing.shot().map(shot -> shot.projectile().name()).stream())
                .flatMap(name -> scope.entry(Kind.PAR3.prefix() + name).stream())
                .flatMap(entry -> entry.resource().problems().stream())
                .allMatch(problem -> problem.kind() == ProblemKind.MISSING_FIELDS);
    }
}
