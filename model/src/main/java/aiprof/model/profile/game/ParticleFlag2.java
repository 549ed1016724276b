package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** The second word of a particle's flags. */
public enum ParticleFlag2 implements CodedEnum {
    None(0),
    UseSpecialTint(0x1),
    DontAttractThroughWalls(0x2),
    ExpireOnCutscene(0x8),
    DieOnCutscene(0x10),
    DisableLevel0(0x20),
    DisableLevel1(0x40),
    DrawAsSky(0x100000),
    DecalFullBrightness(0x200000),
    Decal(0x800000),
    InitiallyHidden(0x1000000),
    Invisible(0x2000000),
    FadeOutOnEdge(0x4000000),
    Vector(0x8000000),
    LockPositionToLink(0x10000000),
    IsContrailEmitter(0x20000000),
    LensFlare(0x40000000),
    OneSidedEdgeFade(0x80000000L),
    DisableLevelMask(0x60);

    private final long code;

    ParticleFlag2(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
