package aiprof.model.game;

import aiprof.model.field.Coded;

public enum FiringModeFlag implements Coded {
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
