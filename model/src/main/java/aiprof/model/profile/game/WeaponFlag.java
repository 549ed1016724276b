package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

public enum WeaponFlag implements CodedEnum {
    None(0),
    NoHolster(0x2),
    UsesCells(0x4),
    TwoHanded(0x8),
    RecoilAffectsAiming(0x10),
    Automatic(0x20),
    StunSwitcher(0x80),
    KnockdownSwitcher(0x100),
    Explosive(0x200),
    SecondaryFire(0x400),
    BarabbasWeapon(0x800),
    Heavy(0x1000),
    AutoRelease(0x2000),
    HasReleaseDelay(0x4000),
    HasLaserSight(0x8000),
    ScaleCrosshair(0x20000),
    NoFade(0x80000),
    DrainAmmo(0x100000);

    private final long code;

    WeaponFlag(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
