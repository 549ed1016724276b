package aiprof.simulator.study.playtest;

import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.world.Difficulty;
import java.util.concurrent.CancellationException;

/**
 * What a playtest does besides its table, and how long it runs.
 *
 * @param playerParts what follows the player's name, such as {@code ,weapon=pistol}; may be empty
 * @param length that of each figure in the table
 */
public record PlaytestPlan(
        FightSettings setting, DuelRunSettings length, String playerParts, boolean searchesExploits, boolean inARow) {
    /** Enough to know a cost to a few hit points, and few enough that a level takes seconds. */
    public static final long USUAL_DUELS = 200;

    /** Keeps the seeds of a playtest's stages apart, and far from those that a user would try next. */
    private static final long SEED_STRIDE = 1_000_000;

    /** An even number of duels for the runs that have no stopping rule. */
    long duels() {
        long duels = length.duels() > 0 ? length.duels() : Math.round(1 / (length.precision() * length.precision()));
        return duels + duels % 2;
    }

    PlaytestPlan at(Difficulty difficulty) {
        return with(setting.withDifficulty(difficulty), length);
    }

    PlaytestPlan withDuels(long duels) {
        return with(setting, length.withDuels(duels));
    }

    /** The same on other duels. Each stage has its own. */
    PlaytestPlan fresh(int stage) {
        return with(setting.withSeed(setting.seed() + stage * SEED_STRIDE), length);
    }

    /** A run that was cut short must not be taken for a result. */
    void requireGoingOn() {
        if (length.monitor().wantsStop()) {
            throw new CancellationException();
        }
    }

    private PlaytestPlan with(FightSettings otherSetting, DuelRunSettings otherLength) {
        return new PlaytestPlan(otherSetting, otherLength, playerParts, searchesExploits, inARow);
    }
}
