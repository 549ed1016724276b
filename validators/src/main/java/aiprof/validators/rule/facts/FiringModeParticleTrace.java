package aiprof.validators.rule.facts;

import aiprof.model.field.FieldValue;
import aiprof.model.field.Located;
import aiprof.model.mechanics.particle.EmitterSpec;
import aiprof.model.mechanics.weapon.FiringModeParticles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one firing mode really fires, traced through its particles. The weapon may be the base game's, if the mod has
 * particles.
 */
public record FiringModeParticleTrace(
        WeaponClass weapon, FiringMode mode, FiringModeParticles firing, boolean weaponInMod) {
    private record All(List<FiringModeParticleTrace> shots) {}

    public static List<FiringModeParticleTrace> all(Workspace workspace) {
        return workspace.shared(All.class, () -> new All(traceAll(workspace))).shots();
    }

    /** The projectile, if it has a single, positive speed. Empty for a beam, whose speed does not matter. */
    public Optional<EmitterSpec> steadyProjectile() {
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
                : Optional.ofNullable(inParticle).filter(place -> UnreplacedBaseProfiles.isInMod(workspace, place));
    }

    /** The first value of one of a particle's actions or modes. */
    public static @Nullable Located valueOf(@Nullable Located call) {
        return call == null || call.node().children().isEmpty()
                ? call
                : FieldValue.of(call.node().children().get(0));
    }

    private static List<FiringModeParticleTrace> traceAll(Workspace workspace) {
        List<WeaponClass> weapons = new ArrayList<>(workspace.profiles(WeaponClass.class));
        if (workspace.holds(ProfileKind.PAR3)) {
            weapons.addAll(UnreplacedBaseProfiles.of(workspace, WeaponClass.class));
        }
        return weapons.stream().flatMap(weapon -> trace(weapon, workspace)).toList();
    }

    private static Stream<FiringModeParticleTrace> trace(WeaponClass weapon, Workspace workspace) {
        ReferenceScope scope = workspace.scopeOf(weapon);
        boolean inMod = UnreplacedBaseProfiles.isInMod(workspace, weapon);
        return UsableFiringModes.inUse(weapon).stream()
                .flatMap(mode -> FiringModeParticles.of(weapon, mode.node().index(), scope)
                        .filter(pull -> isUnderstood(pull, scope))
                        .map(pull -> new FiringModeParticleTrace(weapon, mode, pull, inMod))
                        .stream());
    }

    /** An unreadable value counts as 0 in a traced particle; this check keeps it from causing a second finding. */
    private static boolean isUnderstood(FiringModeParticles pull, ReferenceScope scope) {
        return Stream.concat(
                        pull.attachment().particleClass().given().stream(),
                        pull.shot().map(shot -> shot.child().name()).stream())
                .flatMap(name -> scope.entry(ProfileKind.PAR3.prefix() + name).stream())
                .flatMap(entry -> entry.resource().problems().stream())
                .allMatch(problem -> problem.kind() == ReadProblemKind.MISSING_FIELDS);
    }
}
