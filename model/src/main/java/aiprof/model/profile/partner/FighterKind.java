package aiprof.model.profile.partner;

/** What others take a fighter for. Each of the game's AIs is a guard. */
public enum FighterKind {
    Player,
    Soldier,
    Guard,
    Bandit,
    Villager
}
