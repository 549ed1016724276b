package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** The kinds of melee move, which are also their tags. */
public enum MoveCategory implements CodedEnum {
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
