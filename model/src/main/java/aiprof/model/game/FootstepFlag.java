package aiprof.model.game;

import aiprof.model.field.Coded;

/** Which foot comes down. */
public enum FootstepFlag implements Coded {
    None(0),
    Left(0x1),
    Right(0x2);

    private final long code;

    FootstepFlag(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
