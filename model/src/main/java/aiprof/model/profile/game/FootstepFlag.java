package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** Which foot comes down. */
public enum FootstepFlag implements CodedEnum {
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
