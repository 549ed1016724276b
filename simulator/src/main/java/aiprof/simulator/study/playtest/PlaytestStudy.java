package aiprof.simulator.study.playtest;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Expectation;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.simulator.run.HealthCost;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.study.Tournament;
import aiprof.simulator.study.tune.TuningCandidateFilter;
import aiprof.simulator.world.Difficulty;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/** Runs a playtest. The table and the gate share what they both measure, so they never disagree by luck. */
public final class PlaytestStudy {
    private final FighterResolver resolver;
    private final EnemyRoster roster;
    private final List<Expectation> expectations;
    private final PlaytestPlan plan;
    private final Map<String, PlayerEncounter> encounters = new LinkedHashMap<>();
    private final Map<List<Object>, HealthCost> costs = new HashMap<>();
    private final Map<List<Object>, List<ExploitSearch.Found>> exploits = new HashMap<>();

    /** A fight that is worth a replay. */
    public record Showcase(Tournament.Entry player, Tournament.Entry enemy) {}

    public PlaytestStudy(
            FighterResolver resolver, EnemyRoster roster, List<Expectation> expectations, PlaytestPlan plan) {
        this.resolver = resolver;
        this.roster = roster;
        this.expectations = expectations;
        this.plan = plan;
        roster.enemies().forEach(enemy -> encounters.put(enemy.name(), new PlayerEncounter(enemy, resolver, plan)));
    }

    /** Everyone who will fight, with those that another stands for, and those that only an expectation names. */
    public List<List<Fighter>> sides() {
        List<List<Fighter>> sides = new ArrayList<>();
        roster.enemies().forEach(enemy -> sides.add(fightersOf(encounter(enemy.name()))));
        roster.inOrder().forEach(enemy -> sides.add(enemy.side()));
        expectations.stream()
                .flatMap(expectation -> expectation.enemies().stream())
                .forEach(name -> sides.add(fightersIfAny(name)));
        return sides;
    }

    /** The filter keeps a counter from being a value that {@code validate} rejects. */
    public PlaytestResult run(TuningCandidateFilter filter) {
        List<PlaytestResult.Enemy> enemies = new ArrayList<>();
        List<PlaytestResult.Row> rows = new ArrayList<>();
        boolean interrupted = false;
        try {
            for (PlaytestEnemy enemy : roster.enemies()) {
                plan.length()
                        .monitor()
                        .nextBatch(enemies.size(), roster.enemies().size() + 1);
                enemies.add(playtest(encounter(enemy.name()), filter));
            }
            if (plan.inARow() && !roster.enemies().isEmpty()) {
                PlayerEncounter first = encounter(roster.enemies().get(0).name());
                PartnerLookup.STAND_INS.forEach(skill ->
                        rows.add(ConsecutiveFightRunner.run(skill, first.player(skill), roster.inOrder(), plan)));
            }
        } catch (CancellationException stopped) {
            interrupted = true;
        }
        List<PlaytestResult.Check> checks = expectations.stream()
                .flatMap(expectation -> new ExpectationGate(this, roster, expectation, plan).check().stream())
                .toList();
        FightSettings setting = plan.setting();
        enemies.sort(Comparator.comparingDouble(enemy -> enemy.result(PlayerEncounter.REGULAR, setting.difficulty())
                .healthLost()
                .value()));
        return new PlaytestResult(
                setting.seed(),
                setting.arenaName(),
                setting.difficulty(),
                setting.start(),
                interrupted,
                enemies.stream().findFirst().map(PlaytestResult.Enemy::player),
                List.copyOf(enemies),
                roster.notFought(),
                List.copyOf(rows),
                checks,
                checks.stream().allMatch(check -> check.status() == PlaytestResult.Status.HOLDS),
                notes(),
                setting.assumptions().used());
    }

    /** A regular player against each enemy, and then its strongest exploit; the hardest enemy first. */
    public List<Showcase> showcases(PlaytestResult result) {
        List<Showcase> showcases = new ArrayList<>();
        for (PlaytestResult.Enemy enemy : result.enemies()) {
            PlayerEncounter encounter = encounter(enemy.name());
            showcases.addAll(
                    0,
                    Stream.concat(
                                    Stream.of(encounter.player(PlayerEncounter.REGULAR)),
                                    enemy.exploits().stream()
                                            .limit(1)
                                            .map(exploit -> encounter.named(exploit.fighter())))
                            .map(player -> new Showcase(
                                    new Tournament.Entry(player.name(), List.of(player)),
                                    new Tournament.Entry(
                                            enemy.name(), encounter.enemy().side())))
                            .toList());
        }
        return showcases;
    }

    /** Throws a {@link UsageException} if the name is no enemy of the roster, and cannot be resolved. */
    PlayerEncounter encounter(String name) {
        return encounters.computeIfAbsent(
                name, unused -> new PlayerEncounter(new PlaytestEnemy(name, resolver.side(name)), resolver, plan));
    }

    HealthCost cost(PlayerEncounter encounter, String skill, PlaytestPlan own) {
        return costs.computeIfAbsent(
                keyOf(encounter, skill, own), unused -> encounter.cost(encounter.player(skill), own));
    }

    List<ExploitSearch.Found> exploits(PlayerEncounter encounter, String skill, PlaytestPlan own) {
        return exploits.computeIfAbsent(
                keyOf(encounter, skill, own.withDuels(own.duels())),
                unused -> new ExploitSearch(encounter, skill, own).run());
    }

    private static List<Object> keyOf(PlayerEncounter encounter, String skill, PlaytestPlan own) {
        return List.of(
                encounter,
                skill,
                own.setting().difficulty(),
                own.setting().seed(),
                own.length().duels());
    }

    private PlaytestResult.Enemy playtest(PlayerEncounter encounter, TuningCandidateFilter filter) {
        List<PlaytestResult.Cost> results = new ArrayList<>();
        for (String skill : PartnerLookup.STAND_INS) {
            for (Difficulty difficulty : Difficulty.values()) {
                HealthCost cost = cost(encounter, skill, plan.at(difficulty));
                results.add(new PlaytestResult.Cost(
                        skill,
                        difficulty,
                        cost.winRate(),
                        cost.healthLost(),
                        cost.seconds(),
                        cost.duels(),
                        cost.draws()));
            }
        }
        return new PlaytestResult.Enemy(
                encounter.enemy().name(),
                encounter.enemy().alike(),
                new PlaytestResult.Player(
                        encounter
                                .player(PlayerEncounter.REGULAR)
                                .piece(ProfileKind.CHAR)
                                .orElseThrow()
                                .name(),
                        encounter.playerHealth(plan.at(Difficulty.NORMAL).setting())),
                List.copyOf(results),
                RestrictionCostStudy.of(encounter, cost(encounter, PlayerEncounter.REGULAR, plan), plan),
                plan.searchesExploits(),
                plan.searchesExploits() ? exploitsWithCounters(encounter, filter) : List.of(),
                plan.searchesExploits() ? LongDazeCheck.of(encounter, plan) : Optional.empty());
    }

    private List<PlaytestResult.Exploit> exploitsWithCounters(PlayerEncounter encounter, TuningCandidateFilter filter) {
        List<ExploitSearch.Found> found = exploits(encounter, PlayerEncounter.REGULAR, plan);
        if (found.isEmpty()) {
            return List.of();
        }
        ExploitCounterSearch counters = new ExploitCounterSearch(encounter, filter, plan);
        return found.stream()
                .map(exploit -> reported(exploit, counters.against(exploit)))
                .toList();
    }

    private static PlaytestResult.Exploit reported(ExploitSearch.Found exploit, List<PlaytestResult.Counter> counters) {
        return new PlaytestResult.Exploit(
                exploit.candidate().player().name(),
                exploit.candidate().strategy().description(),
                exploit.cost().winRate(),
                exploit.cost().healthLost(),
                exploit.mixedCost().winRate(),
                exploit.mixedCost().healthLost(),
                counters.stream().findFirst(),
                counters.stream().skip(1).toList());
    }

    /** The gate reports a name that cannot be resolved. */
    private List<Fighter> fightersIfAny(String name) {
        try {
            return fightersOf(encounter(name));
        } catch (UsageException unresolved) {
            return List.of();
        }
    }

    private static List<Fighter> fightersOf(PlayerEncounter encounter) {
        return Stream.concat(Stream.of(encounter.player(PlayerEncounter.REGULAR)), encounter.enemy().side().stream())
                .toList();
    }

    /** A note that several fighters share is given once, after all their names. */
    private List<String> notes() {
        Map<String, Set<String>> holders = new LinkedHashMap<>();
        roster.enemies().stream()
                .flatMap(enemy -> fightersOf(encounter(enemy.name())).stream())
                .forEach(fighter -> fighter.notes()
                        .forEach(note -> holders.computeIfAbsent(note, unused -> new LinkedHashSet<>())
                                .add(fighter.name())));
        return holders.entrySet().stream()
                .map(note -> String.join(", ", note.getValue()) + ": " + note.getKey())
                .toList();
    }
}
