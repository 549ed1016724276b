package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** Bones as bit flags. */
public enum BoneFlag implements CodedEnum {
    None(0),
    Pelvis(0x1),
    LeftThigh(0x2),
    LeftCalf(0x4),
    LeftFoot(0x8),
    RightThigh(0x10),
    RightCalf(0x20),
    RightFoot(0x40),
    Mid(0x80),
    Chest(0x100),
    Neck(0x200),
    Head(0x400),
    LeftShoulder(0x800),
    LeftArm(0x1000),
    LeftWrist(0x2000),
    LeftFist(0x4000),
    RightShoulder(0x8000),
    RightArm(0x10000),
    RightWrist(0x20000),
    RightFist(0x40000);

    private final long code;

    BoneFlag(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
