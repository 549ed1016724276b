package aiprof.model.profile.game;

public enum AlertLevel {
    Lull,
    Low,
    Medium,
    High,
    Combat
}
