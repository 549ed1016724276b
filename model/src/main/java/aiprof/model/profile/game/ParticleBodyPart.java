package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** Where a character's particle is attached. */
public enum ParticleBodyPart implements CodedEnum {
    Pelvis(0),
    LeftThigh(1),
    LeftCalf(2),
    LeftFoot(3),
    RightThigh(4),
    RightCalf(5),
    RightFoot(6),
    Mid(7),
    Chest(8),
    Neck(9),
    Head(10),
    LeftShoulder(11),
    LeftArm(12),
    LeftWrist(13),
    LeftFist(14),
    RightShoulder(15),
    RightArm(16),
    RightWrist(17),
    RightFist(18),
    KillImpact(32768),
    None(65535);

    private final long code;

    ParticleBodyPart(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
