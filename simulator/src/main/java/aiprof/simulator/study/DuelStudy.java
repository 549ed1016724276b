package aiprof.simulator.study;

import aiprof.simulator.run.DuelBatchRunner;
import aiprof.simulator.run.DuelOutcomeTally;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.DuelStatisticsWorker;
import aiprof.simulator.run.FighterTally;
import aiprof.simulator.run.result.AimStatistics;
import aiprof.simulator.run.result.DuelBatchResult;
import aiprof.simulator.run.result.FighterPartNames;
import aiprof.simulator.run.result.FighterStatistics;
import aiprof.simulator.run.result.WinRateVerdict;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.study.advice.DuelAdvisor;
import aiprof.simulator.study.advice.TechniqueVerdictFinder;
import aiprof.simulator.world.Body;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Runs many duels between two sides and builds the report. */
public final class DuelStudy {
    private DuelStudy() {}

    public static DuelBatchResult run(
            List<Fighter> sideA, List<Fighter> sideB, FightSettings setting, DuelRunSettings plan) {
        Matchup matchup = Matchup.compile(sideA, sideB, setting);
        List<Fighter> fighters =
                matchup.members().stream().map(Matchup.Member::fighter).toList();
        DuelBatchRunner.Result<DuelStatisticsWorker> batch =
                DuelBatchRunner.run(() -> new DuelStatisticsWorker(matchup), plan);
        DuelStatisticsWorker tally =
                batch.workers().stream().reduce(DuelStatisticsWorker::absorb).orElseThrow();
        Estimate winRate = batch.sample().estimate();
        IdentityHashMap<Fighter, Optional<AimStatistics>> crossing = new IdentityHashMap<>();
        List<FighterStatistics> results = new ArrayList<>();
        for (Matchup.Member member : matchup.members()) {
            Optional<AimStatistics> crossingAim = crossing.computeIfAbsent(
                    member.fighter(), shooter -> FiringRangeStudy.crossingAim(shooter, setting, plan.threads()));
            results.add(resultOf(member, results.size(), tally, winRate, crossingAim));
        }
        DuelOutcomeTally duelOutcomeTally = tally.duelOutcomeTally();
        long duels = batch.sample().duels();
        long draws = duels - duelOutcomeTally.wins(0) - duelOutcomeTally.wins(1);
        return new DuelBatchResult(
                setting.seed(),
                duels,
                draws,
                duelOutcomeTally.frames(),
                batch.cutShort(),
                WinRateVerdict.of(winRate, draws == duels),
                setting.arenaName(),
                matchup.distance(),
                setting.difficulty(),
                setting.start(),
                List.copyOf(results),
                duelOutcomeTally.drawReasons(),
                duelOutcomeTally.notable(),
                DuelAdvisor.ofDuel(fighters, results),
                TechniqueVerdictFinder.unused(fighters, results),
                setting.assumptions().used());
    }

    private static FighterStatistics resultOf(
            Matchup.Member member,
            int index,
            DuelStatisticsWorker tally,
            Estimate winRateOfA,
            Optional<AimStatistics> crossingAim) {
        Fighter fighter = member.fighter();
        Body body = tally.body(index);
        FighterTally own = tally.fighter(index);
        boolean onSideA = body.side() == 0;
        long wins = tally.duelOutcomeTally().wins(body.side());
        return new FighterStatistics(
                fighter.name(),
                onSideA ? "a" : "b",
                member.post().isPresent(),
                wins,
                onSideA ? winRateOfA : winRateOfA.complement(),
                body.healthAndShields().startHealth(),
                own.meanHealthAfter(wins),
                tally.duelOutcomeTally().timeToKill(body.side()),
                own.damageDealt(),
                own.defence(),
                own.techniques(),
                own.actions(),
                own.aim(),
                crossingAim,
                FighterPartNames.of(fighter));
    }
}
