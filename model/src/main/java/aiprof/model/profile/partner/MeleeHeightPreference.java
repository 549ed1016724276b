package aiprof.model.profile.partner;

/** How a partner chooses between high and low when attacking or blocking. */
public enum MeleeHeightPreference {
    High,
    Low,
    Mixed,
    WhereHit,
    Read
}
