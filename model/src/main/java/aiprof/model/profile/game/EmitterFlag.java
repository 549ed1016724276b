package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** The flags of a particle emitter. */
public enum EmitterFlag implements CodedEnum {
    None(0),
    InitiallyOn(0x1),
    IncreaseParticleCount(0x2),
    TurnOffAtTreshold(0x4),
    EmitWithParentVelocity(0x10),
    Unknown0020(0x20),
    OrientToVelocity(0x40),
    InheritTint(0x80),
    OnePerAttractor(0x100),
    AtLeastOne(0x200),
    CycleAttractors(0x400);

    private final long code;

    EmitterFlag(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
