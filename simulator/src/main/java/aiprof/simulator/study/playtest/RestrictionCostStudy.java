package aiprof.simulator.study.playtest;

import aiprof.model.source.EnglishWords;
import aiprof.simulator.mind.player.PlayerRestriction;
import aiprof.simulator.run.HealthCost;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.setup.Fighter;
import java.util.ArrayList;
import java.util.List;

/** Finds what an enemy tests, from what it costs a regular player to give up each of its abilities. */
final class RestrictionCostStudy {
    /** A smaller share of the player's health, or of the duels, is not worth a mention. */
    private static final double LEAST_SHARE = 0.025;

    private RestrictionCostStudy() {}

    /** The usual cost is that of a regular player with no restriction. */
    static List<PlaytestResult.Restricted> of(PlayerEncounter encounter, HealthCost usual, PlaytestPlan plan) {
        Fighter free = encounter.player(PlayerEncounter.REGULAR);

        double leastHealth = LEAST_SHARE * encounter.playerHealth(plan.setting());
        List<PlaytestResult.Restricted> results = new ArrayList<>();
        for (PlayerRestriction restriction : PlayerRestriction.values()) {
            if (restriction == PlayerRestriction.SHOOT && !canShoot(free, encounter, plan)) {
                continue;
            }
            Fighter restricted = free.never(restriction);
            HealthCost cost = encounter.cost(restricted, plan);
            Estimate lost = cost.healthLost().minus(usual.healthLost());
            Estimate wins = cost.winRate().minus(usual.winRate());
            results.add(new PlaytestResult.Restricted(
                    EnglishWords.key(restriction),
                    restricted.name(),
                    lost,
                    wins,
                    (lost.low() > 0 && lost.value() >= leastHealth)
                            || (wins.high() < 0 && wins.value() <= -LEAST_SHARE)));
        }
        return results;
    }

    private static boolean canShoot(Fighter player, PlayerEncounter encounter, PlaytestPlan plan) {
        return player.weapon().isPresent()
                || plan.setting().venue().isPresent()
                || encounter.enemy().side().stream()
                        .anyMatch(member -> member.weapon().isPresent());
    }
}
