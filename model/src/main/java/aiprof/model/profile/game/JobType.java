package aiprof.model.profile.game;

/** An AI's idle behaviour. */
public enum JobType {
    None,
    Idle,
    Guard,
    Patrol,
    TeamBatle,
    Combat,
    Melee,
    Alarm,
    Neutral,
    Panic
}
