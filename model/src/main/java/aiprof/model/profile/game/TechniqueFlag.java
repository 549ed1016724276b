package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** The flags of a melee technique. */
public enum TechniqueFlag implements CodedEnum.Bits {
    None,
    Interruptible,
    GenerousDir,
    Fearless
}
