package aiprof.model.profile.partner;

/** Which of its enemies a partner attacks. */
public enum TargetPreference {
    Nearest,
    LastAttacker,
    Same,
    Weakest,
    MostWounded
}
