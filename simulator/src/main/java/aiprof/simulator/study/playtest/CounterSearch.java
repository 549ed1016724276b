package aiprof.simulator.study.playtest;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.run.HealthCost;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.study.tune.CandidateFilter;
import aiprof.simulator.study.tune.FieldProbes;
import aiprof.simulator.study.tune.TunableField;
import aiprof.simulator.study.tune.TunedMatchup;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the one value of an enemy that blunts an exploit most, without simply making the enemy harder for everyone. */
final class CounterSearch {
    private static final PlayerBurden BURDEN = PlayerBurden.IF_IT_DIES;

    private static final int FINALISTS = 2;

    /** The first rounds fight only the exploit. */
    private static final int GLANCES = 2;

    /** How much a change in the burden of mixed play counts against a value. */
    private static final double SIDE_EFFECT_WEIGHT = 2;

    /** A value halfway to the best is preferred if it has this share of its effect. */
    private static final double NEARLY_AS_GOOD = 0.9;

    /** A value that leaves nearly all of the exploit's advantage is no counter. */
    private static final double LEAST_BLUNTING = 0.1;

    private static final int SEARCH_STAGE = 3;
    private static final int CONFIRMATION_STAGE = 4;

    private final List<Fighter> enemies;
    private final CandidateFilter filter;
    private final PlaytestPlan search;
    private final PlaytestPlan confirmation;
    private final int playerHealth;
    private final List<Variant> variants;

    /** The enemy with one value changed. */
    private record Variant(TunableField field, double value, List<Fighter> side) {}

    CounterSearch(PlayerEncounter encounter, CandidateFilter filter, PlaytestPlan plan) {
        this.enemies = encounter.enemy().side();
        this.filter = filter;
        this.search = plan.fresh(SEARCH_STAGE);
        this.confirmation = plan.fresh(CONFIRMATION_STAGE).withDuels(plan.duels());
        this.playerHealth = encounter.playerHealth(plan.setting());
        this.variants = FieldProbes.farApart(enemies, plan.setting()).stream()
                .flatMap(field -> Stream.of(field.span().low(), field.span().high())
                        .filter(value -> value != field.span().original())
                        .map(value -> variant(field, value)))
                .toList();
    }

    Optional<PlaytestResult.Counter> against(ExploitSearch.Found exploit) {
        List<Variant> best = SuccessiveElimination.best(
                variants,
                FINALISTS,
                GLANCES + 1,
                PlayerBurden.firstDuels(search),
                (left, round, duels) ->
                        round < GLANCES ? glance(exploit, left, round, duels) : blunting(exploit, left, round, duels));
        return best.stream()
                .map(variant -> milderIfEnough(exploit, variant))
                .flatMap(variant -> confirmed(exploit, variant).stream())
                .findFirst();
    }

    private Variant variant(TunableField field, double value) {
        return new Variant(field, value, field.changedTo(value).applyTo(enemies));
    }

    /** Only the exploit is fought. A value goes on if it changes these duels, and leaves the player worse off. */
    private double[] glance(ExploitSearch.Found exploit, List<Variant> left, int round, int duels) {
        Fighter player = exploit.candidate().player();
        double unchanged = BURDEN.inRound(
                        List.of(Matchup.compile(List.of(player), enemies, search.setting())), round, duels, search)[0];
        double[] burdens = burdens(player, left, round, duels);
        double typical = BURDEN.of(exploit.cost(), playerHealth);
        return IntStream.range(0, left.size())
                .mapToDouble(index -> burdens[index] == unchanged || (round > 0 && isAnError(left.get(index)))
                        ? 0
                        : burdens[index] - Math.min(unchanged, typical))
                .toArray();
    }

    private double[] blunting(ExploitSearch.Found exploit, List<Variant> left, int round, int duels) {
        double[] oneNote = burdens(exploit.candidate().player(), left, round, duels);
        double[] mixed = burdens(exploit.candidate().mixed(), left, round, duels);
        return IntStream.range(0, left.size())
                .mapToDouble(index -> blunting(exploit, oneNote[index], mixed[index]))
                .toArray();
    }

    /** The rise in the exploit's burden, up to that of mixed play, as a share of the rise that would make them equal. */
    private double blunting(ExploitSearch.Found exploit, double oneNote, double mixed) {
        double oneNoteBefore = BURDEN.of(exploit.cost(), playerHealth);
        double mixedBefore = BURDEN.of(exploit.mixedCost(), playerHealth);
        if (mixed - mixedBefore > playerHealth) {
            // The enemy has become deadly to everyone.
            return 0;
        }
        double needed = Math.max(Math.max(mixed, mixedBefore) - oneNoteBefore, 1);
        return Math.min(oneNote - oneNoteBefore, needed)
                / (needed + SIDE_EFFECT_WEIGHT * Math.abs(mixed - mixedBefore));
    }

    /** A value that the simulator refuses to fight has a burden of 0. */
    private double[] burdens(Fighter player, List<Variant> left, int round, int duels) {
        List<Optional<Matchup>> fights =
                left.stream().map(variant -> compiled(player, variant)).toList();
        double[] fought =
                BURDEN.inRound(fights.stream().flatMap(Optional::stream).toList(), round, duels, search);
        double[] burdens = new double[left.size()];
        for (int index = 0, next = 0; index < burdens.length; index++) {
            burdens[index] = fights.get(index).isPresent() ? fought[next++] : 0;
        }
        return burdens;
    }

    private Optional<Matchup> compiled(Fighter player, Variant variant) {
        try {
            return Optional.of(Matchup.compile(List.of(player), variant.side(), search.setting()));
        } catch (UsageException refused) {
            return Optional.empty();
        }
    }

    private boolean isAnError(Variant variant) {
        return filter.objectsAtAGlance(variant.field().changedTo(variant.value()));
    }

    private Variant milderIfEnough(ExploitSearch.Found exploit, Variant best) {
        Variant milder = variant(best.field(), best.field().span().halfwayTo(best.value()));
        double[] scores =
                blunting(exploit, List.of(best, milder), GLANCES, (int) Math.min(search.duels() / 6 * 2 + 2, 1000));
        return !isAnError(milder) && scores[1] > 0 && scores[1] >= NEARLY_AS_GOOD * scores[0] ? milder : best;
    }

    /** The value is applied as {@code --set} applies it: to each member of a group that has the field. */
    private Optional<PlaytestResult.Counter> confirmed(ExploitSearch.Found exploit, Variant variant) {
        TunableField field = variant.field();
        String name = field.pathIn(enemies);
        String value = field.node().withValue(field.stored(variant.value())).text();
        List<Fighter> changed;
        try {
            changed = FighterResolver.withValue(enemies, FieldAssignment.parse(name + "=" + value));
        } catch (UsageException cannotBeNamed) {
            return Optional.empty();
        }
        Fighter player = exploit.candidate().player();
        HealthCost oneNote = PlayerEncounter.cost(player, changed, confirmation);
        HealthCost mixed = PlayerEncounter.cost(exploit.candidate().mixed(), changed, confirmation);
        boolean beyondLuck =
                oneNote.healthLost().minus(exploit.cost().healthLost()).low() > 0;
        double blunting = blunting(exploit, BURDEN.of(oneNote, playerHealth), BURDEN.of(mixed, playerHealth));
        if (!beyondLuck || blunting < LEAST_BLUNTING) {
            return Optional.empty();
        }
        return Optional.of(new PlaytestResult.Counter(
                name,
                field.node().text(),
                value,
                field.written().map(FieldNode::sourceRange),
                !new TunedMatchup(enemies, List.of(player), search.setting())
                                .opponentsSharing(List.of(field))
                                .isEmpty()
                        && field.piece().kind() == ProfileKind.ONCC
                        && !field.node().path().startsWith("AIConstants"),
                oneNote.winRate(),
                oneNote.healthLost(),
                mixed.healthLost()));
    }
}
