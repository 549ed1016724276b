package aiprof.model.profile.partner;

/** The category by which others rate a fighter. All of the game's AIs are {@code Guard}. */
public enum FighterKind {
    Player,
    Soldier,
    Guard,
    Bandit,
    Villager
}
