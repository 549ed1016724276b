package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** The flags of a melee technique. */
public enum TechniqueFlag implements CodedEnum {
    None(0),
    Interruptible(0x1),
    GenerousDir(0x2),
    Fearless(0x4);

    private final long code;

    TechniqueFlag(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
