package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** The situations that an animation is made for. */
public enum AnimationVariant implements CodedEnum {
    None(0),
    Sprint(0x100),
    Combat(0x200),
    RightPistol(0x800),
    LeftPistol(0x1000),
    RightRifle(0x2000),
    LeftRifle(0x4000),
    Panic(0x8000);

    private final long code;

    AnimationVariant(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
