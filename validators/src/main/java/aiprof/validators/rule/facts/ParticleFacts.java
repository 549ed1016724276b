package aiprof.validators.rule.facts;

import aiprof.model.field.FieldNode;
import aiprof.model.field.Located;
import aiprof.model.mechanics.particle.EmitterSpec;
import aiprof.model.profile.Resource;
import aiprof.model.profile.particle.ParticleEmitter;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What rules need to know about a particle's place in the mod. */
public final class ParticleFacts {
    private record Chains(Map<FieldNode, WeaponClass> weaponByEmitter) {}

    private ParticleFacts() {}

    /** Whether its file is complete and was read without a fault, so that a value which it leaves out really is 0. */
    public static boolean isReadWhole(Workspace workspace, Located inParticle) {
        return workspace
                .entryOf(inParticle)
                .map(WorkspaceEntry::resource)
                .filter(resource -> resource.status() == Resource.Status.READ
                        && resource.problems().isEmpty())
                .isPresent();
    }

    /** A weapon whose damage depends, or may depend, on this emitter. */
    public static Optional<WeaponClass> weaponFiring(Workspace workspace, FieldNode emitter) {
        return Optional.ofNullable(workspace
                .shared(Chains.class, () -> chains(workspace))
                .weaponByEmitter()
                .get(emitter));
    }

    private static Chains chains(Workspace workspace) {
        Map<FieldNode, WeaponClass> weapons = new HashMap<>();
        for (FiringModeParticleTrace trace : FiringModeParticleTrace.all(workspace)) {
            for (EmitterSpec emitter : trace.firing().chain().emitters()) {
                ParticleEmitter source = emitter.source();
                if (source != null
                        && (emitter.child().isHarmful()
                                || emitter.child().source().isEmpty())) {
                    weapons.putIfAbsent(source.node(), trace.weapon());
                }
            }
        }
        return new Chains(weapons);
    }
}
