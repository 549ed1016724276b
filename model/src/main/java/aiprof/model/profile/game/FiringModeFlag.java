package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

public enum FiringModeFlag implements CodedEnum.Bits {
    None,
    NoWildShots
}
