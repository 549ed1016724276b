package aiprof.model.weapon;

import java.util.List;

/** A particle that does damage, directly or through the particles that it emits. */
public record Projectile(
        String name,
        Flight flight,
        Effect onCreation,
        Effect onEachFrame,
        Effect onCharacter,
        Effect onWall,
        Effect onExpiry) {
    public List<Effect> effects() {
        return List.of(onCreation, onEachFrame, onCharacter, onWall, onExpiry);
    }
}
