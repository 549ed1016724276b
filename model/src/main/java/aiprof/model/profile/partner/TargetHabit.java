package aiprof.model.profile.partner;

/** Which of its enemies a partner attacks. */
public enum TargetHabit {
    Nearest,
    LastAttacker,
    Same,
    Weakest,
    MostWounded
}
