package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** An object's level editor flags. */
public enum ObjectFlag implements CodedEnum.Bits {
    None,
    Locked,
    PlacedInGame,
    Temporary,
    Gunk
}
