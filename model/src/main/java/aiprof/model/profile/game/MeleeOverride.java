package aiprof.model.profile.game;

/** When an AI that cannot use a gun fights hand to hand. */
public enum MeleeOverride {
    None,
    IfPunched,
    Cancelled,
    ShortRange,
    MediumRange,
    AlwaysMelee
}
