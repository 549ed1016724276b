package aiprof.model.game;

/** Which way a blow pushes its victim, as the attacker sees it. */
public enum PushDirection {
    None,
    Forward,
    Backward,
    Left,
    Right
}
