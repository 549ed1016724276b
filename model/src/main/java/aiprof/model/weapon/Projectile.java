package aiprof.model.weapon;

import java.util.List;

/** A particle that can hurt someone, by itself or through those that it emits. */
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
