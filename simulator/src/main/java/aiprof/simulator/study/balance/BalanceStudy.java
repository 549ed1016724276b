package aiprof.simulator.study.balance;

import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.MatchupComparison;
import aiprof.simulator.run.WinRateRunner;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.setup.ResolvedArena;
import aiprof.simulator.world.SimMath;
import java.util.ArrayList;
import java.util.List;

/** Fights each changed fighter before and after, and applies the gate. */
public final class BalanceStudy {
    /** Default precision of each win-rate shift: two percentage points. */
    public static final double USUAL_PRECISION = 0.02;

    /** Names the old version as an opponent, which can show a shift where other matches are one-sided. */
    private static final String OLD_SELF = "its old self";

    private static final double ONE_SIDED = 0.15;

    /** The search for an even fight multiplies one side's health, and divides the other's, by at most 2 to this power. */
    private static final double MOST_DOUBLINGS = 4;

    private static final int EVENING_STEPS = 6;
    private static final int EVENING_DUELS = 40;

    private final FighterResolver oldMod;
    private final List<Opponent> chosen;
    private final FightSettings setting;
    private final DuelRunSettings plan;

    /** An opponent of the changed fighters: one fighter, or a group. */
    public record Opponent(String name, List<Fighter> side) {}

    /** With no chosen opponents, the player meets its enemies, and everyone else the stand-ins for the player. */
    public BalanceStudy(FighterResolver oldMod, List<Opponent> chosen, FightSettings setting, DuelRunSettings plan) {
        this.oldMod = oldMod;
        this.chosen = chosen;
        this.setting = setting;
        this.plan = plan;
    }

    /** A mod that does not compile as written passes no gate. */
    public BalanceComparison measure(BalanceChanges changes, BalanceLimits limits, boolean compiles) {
        List<BalanceComparison.Match> matches = new ArrayList<>();
        int batches = changes.fighters().stream()
                .mapToInt(fighter -> fighter.scenarios().size())
                .sum();
        int batch = 0;
        for (ChangedFighter fighter : changes.fighters()) {
            for (BalanceScenario scenario : fighter.scenarios()) {
                plan.monitor().nextBatch(batch++, batches);
                if (!plan.monitor().wantsStop()) {
                    matches.addAll(matches(fighter, scenario));
                }
            }
        }
        boolean interrupted = plan.monitor().wantsStop();
        boolean complete = !interrupted
                && (limits.allowUnmeasured() || changes.unmeasured().isEmpty());
        boolean withinLimits = matches.stream().noneMatch(match -> limits.areExceededBy(match.harderBy()))
                && changes.decisive().stream().noneMatch(change -> limits.areExceededBy(change.harderBy()));
        return new BalanceComparison(
                setting.seed(),
                setting.arenaName(),
                setting.difficulty(),
                setting.start(),
                interrupted,
                limits.shift(),
                limits.easier(),
                limits.harder(),
                limits.allowUnmeasured(),
                !limits.isGate() || (compiles && complete && withinLimits),
                List.copyOf(matches),
                changes.decisive());
    }

    /** Those whom the fighter meets in a scenario. Outside the duel, one stand-in for the player is enough. */
    public List<Opponent> opponents(ChangedFighter fighter, BalanceScenario scenario) {
        if (!chosen.isEmpty()) {
            return chosen.stream()
                    .map(opponent -> opponent.side.stream().anyMatch(Fighter::isPlayer)
                            ? playerIn(scenario, fighter, opponent.name)
                            : opponent)
                    .toList();
        }
        if (fighter.role() == FighterRole.PLAYER) {
            return fighter.enemies().stream()
                    .map(enemy -> new Opponent(enemy.name(), List.of(enemy)))
                    .toList();
        }
        List<String> skills = scenario == BalanceScenario.DUEL ? PartnerLookup.STAND_INS : List.of("regular");

        return skills.stream()
                .map(skill -> PartnerLookup.PREFIX + skill)
                .map(name -> playerIn(scenario, fighter, name))
                .toList();
    }

    /** An unarmed player is given the built-in gun where the scenario is about gunfire, or about hearing it. */
    private Opponent playerIn(BalanceScenario scenario, ChangedFighter fighter, String name) {
        List<Fighter> side = oldMod.facing(List.of(fighter.before())).side(name);
        boolean needsAGun =
                scenario == BalanceScenario.AGAINST_A_GUN || scenario == BalanceScenario.UNAWARE_FROM_BEHIND;
        return new Opponent(
                name,
                needsAGun
                        ? side.stream()
                                .map(member -> member.isPlayer() ? member.withAGun() : member)
                                .toList()
                        : side);
    }

    private List<BalanceComparison.Match> matches(ChangedFighter fighter, BalanceScenario scenario) {
        FightSettings own = scenario.settings(
                scenario.arena()
                        .map(name -> setting.in(ResolvedArena.find(name, oldMod)))
                        .orElse(setting),
                fighter);
        List<BalanceComparison.Match> matches = new ArrayList<>();
        for (Opponent opponent : opponents(fighter, scenario)) {
            Encounter encounter = new Encounter(fighter, scenario, opponent, own);
            matches.add(encounter.fight(scenario == BalanceScenario.DUEL ? 1 : encounter.evenOdds()));
        }
        Encounter oldSelf = new Encounter(fighter, scenario, new Opponent(OLD_SELF, List.of(fighter.before())), own);
        if (scenario != BalanceScenario.DUEL) {
            matches.add(oldSelf.fight(oldSelf.evenOdds()));
        } else if (matches.stream().allMatch(match -> Math.min(match.before(), 1 - match.before()) < ONE_SIDED)) {
            matches.add(oldSelf.fight(1));
        }
        return matches;
    }

    private static Fighter withHealthTimes(Fighter fighter, double factor) {
        if (factor == 1) {
            return fighter;
        }
        double own = fighter.characterClass().health().get();
        double added = Math.max(1, (own + fighter.spawn().additionalHealth().get()) * factor) - own;
        return fighter.with(FieldAssignment.parse(
                "AdditionalHealth=" + Math.round(SimMath.within(added, Integer.MAX_VALUE / 2.0))));
    }

    /** One fighter and one opponent in one scenario. The odds multiply the fighter's health and divide the opponent's. */
    private final class Encounter {
        private final ChangedFighter fighter;
        private final BalanceScenario scenario;
        private final Opponent opponent;
        private final FightSettings own;

        Encounter(ChangedFighter fighter, BalanceScenario scenario, Opponent opponent, FightSettings own) {
            this.fighter = fighter;
            this.scenario = scenario;
            this.opponent = opponent;
            this.own = own;
        }

        /** The odds at which the old version wins about half of its duels. */
        double evenOdds() {
            double doublings = 0;
            double step = MOST_DOUBLINGS / 2;
            for (int trial = 0; trial < EVENING_STEPS; trial++, step /= 2) {
                double rateOfA = WinRateRunner.of(
                                matchup(fighter.before(), StrictMath.pow(2, doublings)),
                                plan.withDuels(
                                        plan.duels() > 0 ? Math.min(plan.duels(), EVENING_DUELS) : EVENING_DUELS))
                        .estimate()
                        .value();
                if (Math.abs(rateOfA - 0.5) < ONE_SIDED) {
                    break;
                }
                doublings += (rateOfA < 0.5) != scenario.putsFighterSecond() ? step : -step;
            }
            return StrictMath.pow(2, doublings);
        }

        BalanceComparison.Match fight(double odds) {
            MatchupComparison comparison =
                    MatchupComparison.of(matchup(fighter.before(), odds), matchup(fighter.after(), odds), plan);
            MatchupComparison.Change winRate =
                    scenario.putsFighterSecond() ? comparison.winRate().forOtherSide() : comparison.winRate();
            return new BalanceComparison.Match(
                    fighter.after().name(),
                    fighter.role(),
                    fighter.namesOfAlike(),
                    opponent.name,
                    scenario,
                    comparison.duels(),
                    winRate.before(),
                    winRate.after(),
                    winRate.shift());
        }

        /** A sparring partner that would take a gun against either version is armed against both. */
        private Matchup matchup(Fighter version, double odds) {
            List<Fighter> side = scenario.sideOf(withHealthTimes(version, odds));
            List<Fighter> opposition = scenario.opposition(opponent.side.stream()
                    .map(member ->
                            withHealthTimes(member.against(List.of(fighter.before(), fighter.after())), 1 / odds))
                    .toList());
            return scenario.putsFighterSecond()
                    ? Matchup.compile(opposition, side, own)
                    : Matchup.compile(side, opposition, own);
        }
    }
}
