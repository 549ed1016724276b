package aiprof.model.game;

public enum AlertLevel {
    Lull,
    Low,
    Medium,
    High,
    Combat
}
