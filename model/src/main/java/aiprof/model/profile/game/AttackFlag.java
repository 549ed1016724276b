package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** Flags that decide how an attack interacts with blocking. */
public enum AttackFlag implements CodedEnum.Bits {
    None,
    Unblockable,
    High,
    Low,
    HalfDamage
}
