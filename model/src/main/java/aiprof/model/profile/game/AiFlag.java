package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** The AI flags of a character class. */
public enum AiFlag implements CodedEnum.Bits {
    None,
    NoStartleAnim,
    EnableMeleeFireDodge,
    ShootDodge,
    RunAwayDodge,
    NotUsed
}
