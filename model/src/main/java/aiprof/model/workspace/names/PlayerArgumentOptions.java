package aiprof.model.workspace.names;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a fighter's name says about the player: whose character it plays, and how.
 *
 * @param character the one named by {@code as}
 * @param only the one strategy that it keeps to
 */
public record PlayerArgumentOptions(
        OptionalInt level, Optional<ProfileAddress> character, Optional<String> only, List<String> never) {
    public boolean isEmpty() {
        return level.isEmpty() && character.isEmpty() && only.isEmpty() && never.isEmpty();
    }
}
