package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

public enum FiringModeFlag implements CodedEnum {
    None(0),
    NoWildShots(0x1);

    private final long code;

    FiringModeFlag(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
