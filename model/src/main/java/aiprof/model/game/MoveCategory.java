package aiprof.model.game;

import aiprof.model.field.Coded;

/** The kinds of melee move, which are also their tags. */
public enum MoveCategory implements Coded {
    Attack(0),
    Position(16),
    Maneuver(32),
    Evade(48),
    Throw(64);

    private final long code;

    MoveCategory(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
