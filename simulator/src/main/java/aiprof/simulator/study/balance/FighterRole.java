package aiprof.simulator.study.balance;

/** What a fighter is to the player, which decides whether its gains make the game easier or harder. */
public enum FighterRole {
    PLAYER,
    ALLY,
    /** Also a neutral character, which fights the player once it is provoked. */
    ENEMY;

    /** Turns a gain of this fighter into a rise in difficulty. */
    double harderBy(double gain) {
        return this == ENEMY ? gain : -gain;
    }
}
