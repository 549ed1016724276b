package aiprof.model.profile.game;

import java.util.List;

/** The {@code Type} of a move of any category. Its ordinal is the stored index. */
public sealed interface MoveType permits AttackType, PositionType, ManeuverType, EvadeType, ThrowType {
    String name();

    int ordinal();

    MoveCategory category();

    /** The attributes that the move requires besides its type, in stored order. */
    default List<String> parameters() {
        return List.of();
    }
}
