package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** Bones as bit flags. */
public enum BoneFlag implements CodedEnum.Bits {
    None,
    Pelvis,
    LeftThigh,
    LeftCalf,
    LeftFoot,
    RightThigh,
    RightCalf,
    RightFoot,
    Mid,
    Chest,
    Neck,
    Head,
    LeftShoulder,
    LeftArm,
    LeftWrist,
    LeftFist,
    RightShoulder,
    RightArm,
    RightWrist,
    RightFist
}
