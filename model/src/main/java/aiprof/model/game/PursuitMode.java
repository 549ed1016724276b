package aiprof.model.game;

/** What an AI does at the last known position. */
public enum PursuitMode {
    None,
    Forget,
    GoTo,
    Wait,
    Look,
    Move,
    Hunt,
    Glanc
}
