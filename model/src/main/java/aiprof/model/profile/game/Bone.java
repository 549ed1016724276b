package aiprof.model.profile.game;

/** The bones of a body. */
public enum Bone {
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
