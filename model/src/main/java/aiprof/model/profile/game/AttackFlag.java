package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** Flags that decide how an attack interacts with blocking. */
public enum AttackFlag implements CodedEnum {
    None(0),
    Unblockable(0x1),
    High(0x2),
    Low(0x4),
    HalfDamage(0x8);

    private final long code;

    AttackFlag(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
