package aiprof.model.profile.game;

/** The direction in which a hit pushes its victim, as the attacker sees it. */
public enum PushDirection {
    None,
    Forward,
    Backward,
    Left,
    Right
}
