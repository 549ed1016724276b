package aiprof.model.profile.partner;

/** How a partner chooses between high and low, to strike or to guard. */
public enum HeightHabit {
    High,
    Low,
    Mixed,
    WhereHit,
    Read
}
