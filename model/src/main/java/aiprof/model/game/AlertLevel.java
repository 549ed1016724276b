package aiprof.model.game;

/** How alarmed an AI is. */
public enum AlertLevel {
    Lull,
    Low,
    Medium,
    High,
    Combat
}
