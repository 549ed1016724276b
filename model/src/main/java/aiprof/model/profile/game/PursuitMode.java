package aiprof.model.profile.game;

/** An AI's behaviour at the target's last known position. */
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
