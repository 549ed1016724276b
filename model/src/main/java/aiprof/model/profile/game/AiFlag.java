package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** The AI flags of a character class. */
public enum AiFlag implements CodedEnum {
    None(0),
    NoStartleAnim(0x1),
    EnableMeleeFireDodge(0x2),
    ShootDodge(0x4),
    RunAwayDodge(0x8),
    NotUsed(0x10);

    private final long code;

    AiFlag(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
