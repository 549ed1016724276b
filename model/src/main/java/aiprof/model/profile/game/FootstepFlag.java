package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** Which foot comes down. */
public enum FootstepFlag implements CodedEnum.Bits {
    None,
    Left,
    Right
}
