package aiprof.model.game;

/** What an AI does when it is left alone. */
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
