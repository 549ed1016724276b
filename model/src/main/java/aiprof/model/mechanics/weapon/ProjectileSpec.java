package aiprof.model.mechanics.weapon;

import java.util.List;

/** A particle that does damage, directly or through the particles that it emits. */
public record ProjectileSpec(
        String name,
        ProjectileMotion flight,
        ParticleEffect onCreation,
        ParticleEffect onEachFrame,
        ParticleEffect onCharacter,
        ParticleEffect onWall,
        ParticleEffect onExpiry) {
    public List<ParticleEffect> effects() {
        return List.of(onCreation, onEachFrame, onCharacter, onWall, onExpiry);
    }
}
