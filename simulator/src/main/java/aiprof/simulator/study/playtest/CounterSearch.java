package aiprof.simulator.study.playtest;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.SourceRange;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.run.HealthCost;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.study.tune.SensitivityProbeFinder;
import aiprof.simulator.study.tune.TunableField;
import aiprof.simulator.study.tune.TunedMatchup;
import aiprof.simulator.study.tune.TuningCandidateFilter;
import java.util.ArrayList;
import java.util.Comparator;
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

    /** The share of its wins that mixed play must keep. */
    private static final double LEAST_WINS_KEPT = 0.5;

    private static final int SEARCH_STAGE = 3;
    private static final int CONFIRMATION_STAGE = 4;

    private final List<Fighter> enemies;
    private final TuningCandidateFilter filter;
    private final PlaytestPlan search;
    private final PlaytestPlan confirmation;
    private final int playerHealth;

    /** Flags, the daze and other numbers. Each kind is searched apart, so that a number which makes up for a gap does not hide it. */
    private final List<List<Variant>> kinds;

    /** The enemy with one value changed. */
    private sealed interface Variant {
        List<Fighter> side();
    }

    private record Scaled(TunableField field, double value, List<Fighter> side) implements Variant {}

    /** The two ends of a daze move together, since the greater alone changes nothing and the lesser little. */
    private record ShorterDaze(Scaled least, Scaled most, List<Fighter> side) implements Variant {}

    private record Switched(EnemySwitch flag, List<Fighter> side) implements Variant {}

    /** A variant as it is reported. */
    private record Change(
            String field, String original, String value, Optional<SourceRange> origin, boolean sharedWithPlayer) {}

    private record Confirmed(PlaytestResult.Counter counter, double blunting) {}

    CounterSearch(PlayerEncounter encounter, TuningCandidateFilter filter, PlaytestPlan plan) {
        this.enemies = encounter.enemy().side();
        this.filter = filter;
        this.search = plan.fresh(SEARCH_STAGE);
        this.confirmation = plan.fresh(CONFIRMATION_STAGE).withDuels(plan.duels());
        this.playerHealth = encounter.playerHealth(plan.setting());
        Stream<Variant> switched = EnemySwitch.allOf(enemies).stream()
                .flatMap(flag ->
                        withValues(List.of(flag.field() + "=" + flag.value()))
                                .map(side -> new Switched(flag, side))
                                .stream());
        List<TunableField> numbers = SensitivityProbeFinder.farApart(enemies, plan.setting());
        Stream<Variant> scaled = numbers.stream()
                .flatMap(field -> Stream.of(field.span().low(), field.span().high())
                        .filter(value -> value != field.span().original())
                        .map(value -> variant(field, value)));
        this.kinds = List.of(switched.toList(), shorterDazes(numbers), scaled.toList());
    }

    /** The best of each kind that helps, the strongest first. */
    List<PlaytestResult.Counter> against(ExploitSearch.Found exploit) {
        return kinds.stream()
                .flatMap(kind -> bestOf(kind, exploit).stream())
                .sorted(Comparator.comparingDouble(found -> -found.blunting()))
                .map(Confirmed::counter)
                .toList();
    }

    private List<Variant> shorterDazes(List<TunableField> numbers) {
        List<Variant> dazes = new ArrayList<>();
        for (TunableField least : numbers) {
            for (TunableField most : numbers) {
                if (least.node().path().equals("AIConstants/DazedMinFrames")
                        && most.node().path().equals("AIConstants/DazedMaxFrames")
                        && least.piece().equals(most.piece())) {
                    Scaled low = variant(least, least.span().low());
                    Scaled high = variant(most, most.span().low());
                    withValues(List.of(assignmentOf(low), assignmentOf(high)))
                            .ifPresent(side -> dazes.add(new ShorterDaze(low, high, side)));
                }
            }
        }
        return dazes;
    }

    private Optional<Confirmed> bestOf(List<Variant> variants, ExploitSearch.Found exploit) {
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

    private Scaled variant(TunableField field, double value) {
        return new Scaled(field, value, field.changedTo(value).applyTo(enemies));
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
        if (variant instanceof ShorterDaze daze) {
            return isAnError(daze.least());
        }
        return variant instanceof Scaled scaled
                && filter.objectsAtAGlance(scaled.field().changedTo(scaled.value()));
    }

    private Variant milderIfEnough(ExploitSearch.Found exploit, Variant best) {
        if (!(best instanceof Scaled scaled)) {
            return best;
        }
        Variant milder = variant(scaled.field(), scaled.field().span().halfwayTo(scaled.value()));
        double[] scores =
                blunting(exploit, List.of(best, milder), GLANCES, (int) Math.min(search.duels() / 6 * 2 + 2, 1000));
        return !isAnError(milder) && scores[1] > 0 && scores[1] >= NEARLY_AS_GOOD * scores[0] ? milder : best;
    }

    /** The value is applied as {@code --set} applies it: to each member of a group that has the field. */
    private Optional<List<Fighter>> withValues(List<String> assignments) {
        try {
            List<Fighter> side = enemies;
            for (String assignment : assignments) {
                side = FighterResolver.withValue(side, FieldAssignment.parse(assignment));
            }
            return Optional.of(side);
        } catch (UsageException cannotBeNamed) {
            return Optional.empty();
        }
    }

    private String assignmentOf(Scaled scaled) {
        return scaled.field().pathIn(enemies) + "=" + textOf(scaled);
    }

    private static String textOf(Scaled scaled) {
        TunableField field = scaled.field();
        return field.node().withValue(field.stored(scaled.value())).text();
    }

    private Change changeOf(Variant variant, Fighter player) {
        if (variant instanceof ShorterDaze daze) {
            return changeOf(daze.least(), player);
        }
        if (variant instanceof Scaled scaled) {
            TunableField field = scaled.field();
            return new Change(
                    field.pathIn(enemies),
                    field.node().text(),
                    textOf(scaled),
                    field.written().map(FieldNode::sourceRange),
                    !new TunedMatchup(enemies, List.of(player), search.setting())
                                    .opponentsSharing(List.of(field))
                                    .isEmpty()
                            && field.piece().kind() == ProfileKind.ONCC
                            && !field.node().path().startsWith("AIConstants"));
        }
        EnemySwitch flag = ((Switched) variant).flag();
        return new Change(flag.field(), flag.original(), flag.value(), flag.origin(), flag.isSharedWith(player));
    }

    private Optional<Confirmed> confirmed(ExploitSearch.Found exploit, Variant variant) {
        Fighter player = exploit.candidate().player();
        Change change = changeOf(variant, player);
        List<String> together = variant instanceof ShorterDaze daze ? List.of(assignmentOf(daze.most())) : List.of();
        List<Fighter> changed = withValues(
                        Stream.concat(Stream.of(change.field() + "=" + change.value()), together.stream())
                                .toList())
                .orElse(null);
        if (changed == null) {
            return Optional.empty();
        }
        HealthCost oneNote = PlayerEncounter.cost(player, changed, confirmation);
        HealthCost mixed = PlayerEncounter.cost(exploit.candidate().mixed(), changed, confirmation);
        boolean beyondLuck =
                oneNote.healthLost().minus(exploit.cost().healthLost()).low() > 0;
        double blunting = blunting(exploit, BURDEN.of(oneNote, playerHealth), BURDEN.of(mixed, playerHealth));
        boolean deadlyToAll =
                mixed.victories() < LEAST_WINS_KEPT * exploit.mixedCost().victories();
        if (!beyondLuck || deadlyToAll || blunting < LEAST_BLUNTING) {
            return Optional.empty();
        }
        return Optional.of(new Confirmed(
                new PlaytestResult.Counter(
                        change.field(),
                        change.original(),
                        change.value(),
                        together,
                        change.origin(),
                        change.sharedWithPlayer(),
                        oneNote.winRate(),
                        oneNote.healthLost(),
                        mixed.healthLost()),
                blunting));
    }
}
