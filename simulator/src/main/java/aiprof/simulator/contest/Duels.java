package aiprof.simulator.contest;

import aiprof.simulator.batch.Batch;
import aiprof.simulator.batch.RunPlan;
import aiprof.simulator.core.Body;
import aiprof.simulator.insight.Insights;
import aiprof.simulator.result.Aim;
import aiprof.simulator.result.DuelResult;
import aiprof.simulator.result.FighterResult;
import aiprof.simulator.result.Lineup;
import aiprof.simulator.result.Verdict;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.Member;
import aiprof.simulator.setup.Setting;
import aiprof.simulator.stats.Estimate;
import aiprof.simulator.tally.DuelTally;
import aiprof.simulator.tally.Endings;
import aiprof.simulator.tally.FighterTally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs many duels between two sides and builds the report. */
public final class Duels {
    private Duels() {}

    public static DuelResult run(List<Fighter> sideA, List<Fighter> sideB, Setting setting, RunPlan plan) {
        Matchup matchup = Matchup.compile(sideA, sideB, setting);
        List<Fighter> fighters = matchup.members().stream().map(Member::fighter).toList();
        Batch.Result<DuelTally> batch = Batch.run(() -> new DuelTally(matchup), plan);
        DuelTally tally = batch.stations().stream().reduce(DuelTally::absorb).orElseThrow();
        Estimate winRate = batch.sample().estimate();
        Map<Fighter, Optional<Aim>> crossing = new HashMap<>();
        List<FighterResult> results = new ArrayList<>();
        for (Member member : matchup.members()) {
            Optional<Aim> crossingAim = crossing.computeIfAbsent(
                    member.fighter(), shooter -> Practice.crossingAim(shooter, setting, plan.threads()));
            results.add(resultOf(member, results.size(), tally, winRate, crossingAim));
        }
        Endings endings = tally.endings();
        long duels = batch.sample().duels();
        long draws = duels - endings.wins(0) - endings.wins(1);
        return new DuelResult(
                setting.seed(),
                duels,
                draws,
                endings.frames(),
                batch.cutShort(),
                Verdict.of(winRate, draws == duels),
                setting.arenaName(),
                matchup.distance(),
                setting.difficulty(),
                setting.start(),
                List.copyOf(results),
                endings.drawReasons(),
                endings.notable(),
                Insights.ofDuel(fighters, results),
                setting.assumptions().used());
    }

    private static FighterResult resultOf(
            Member member, int index, DuelTally tally, Estimate winRateOfA, Optional<Aim> crossingAim) {
        Fighter fighter = member.fighter();
        Body body = tally.body(index);
        FighterTally own = tally.fighter(index);
        boolean onSideA = body.side() == 0;
        long wins = tally.endings().wins(body.side());
        return new FighterResult(
                fighter.name(),
                onSideA ? "a" : "b",
                member.post().isPresent(),
                wins,
                onSideA ? winRateOfA : winRateOfA.complement(),
                body.vitals().maxHealth(),
                own.meanHealthAfter(wins),
                tally.endings().timeToKill(body.side()),
                own.damageDealt(),
                own.defence(),
                own.techniques(),
                own.actions(),
                own.aim(),
                crossingAim,
                Lineup.of(fighter));
    }
}
