package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** An object's level editor flags. */
public enum ObjectFlag implements CodedEnum {
    None(0),
    Locked(0x1),
    PlacedInGame(0x2),
    Temporary(0x4),
    Gunk(0x8);

    private final long code;

    ObjectFlag(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
