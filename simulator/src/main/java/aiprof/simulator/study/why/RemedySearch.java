package aiprof.simulator.study.why;

import aiprof.model.source.UsageException;
import aiprof.simulator.run.ProgressMonitor;
import aiprof.simulator.setup.Fighter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the remedy for an ability by fighting. Each candidate is screened on a few duels, and the best are measured on
 * others, so that the luck which picked them is not in their figures.
 */
final class RemedySearch {
    private static final long SEED_STRIDE = 1_000_000;
    private static final int MOST_SCREENING_DUELS = 12;
    private static final int FINALISTS_OF_A_RANK = 4;
    private static final int MOST_CHANGES = 4;

    /** Gains within this share of each other are alike, and the earlier candidate is preferred. */
    private static final double ALIKE = 0.7;

    private final int duels;
    private final int screeningDuels;
    private final NewErrorCheck errors;
    private final ProgressMonitor monitor;

    /** A remedy, and the counts with it. */
    record Tried(Remedy remedy, AbilityStepCounts counts) {}

    /**
     * The outcome of a search.
     *
     * @param helpful the remedies that helped beyond luck, with the one to advise first
     */
    record Findings(AbilityTestFight situation, AbilityStepCounts counts, List<Tried> helpful) {
        Optional<Tried> advised() {
            return helpful.stream().findFirst();
        }
    }

    RemedySearch(int duels, NewErrorCheck errors, ProgressMonitor monitor) {
        this.duels = duels;
        screeningDuels = Math.min(MOST_SCREENING_DUELS, duels / 3);
        this.errors = errors;
        this.monitor = monitor;
    }

    /** The number of fights behind each count. */
    int duels() {
        return duels;
    }

    /** Searches the fighters' fields and parts, and some further remedies. */
    Findings run(AbilityTestFight situation, List<Remedy> further) {
        AbilityStepCounts counts = situation.count(duels, situation.settings().seed());
        return new Findings(situation, counts, helpful(situation, counts, further, MOST_CHANGES));
    }

    private List<Tried> helpful(
            AbilityTestFight situation, AbilityStepCounts counts, List<Remedy> further, int changesLeft) {
        if (counts.nearlyAlwaysSucceeds()) {
            return List.of();
        }
        long seed = situation.settings().seed();
        AbilityStepCounts glance = situation.count(screeningDuels, seed - SEED_STRIDE);
        List<Remedy> candidates = Stream.of(
                        further,
                        new FieldRemedyFinder(situation, false).all(),
                        new FieldRemedyFinder(situation, true).all(),
                        new FighterPartRemedyFinder(situation).all())
                .flatMap(List::stream)
                .toList();
        List<Tried> screened = tryEach(
                candidates, situation, changed -> changed.countIfUnlike(glance, screeningDuels, seed - SEED_STRIDE));
        List<Tried> confirmed = tryEach(
                        finalists(screened, glance, situation),
                        situation,
                        changed -> Optional.of(changed.count(duels, seed)))
                .stream()
                .filter(tried -> helps(tried, counts))
                .toList();
        if (!confirmed.isEmpty() || counts.successes() > 0 || changesLeft == 1) {
            return ranked(confirmed, counts);
        }
        return furthest(screened, glance, situation).stream()
                .flatMap(first ->
                        helpful(
                                        situation.with(first.edit().apply(situation.sides())),
                                        counts,
                                        List.of(),
                                        changesLeft - 1)
                                .stream()
                                .limit(1)
                                .map(rest -> new Tried(first.andThen(rest.remedy()), rest.counts())))
                .toList();
    }

    private List<Tried> tryEach(
            List<Remedy> remedies,
            AbilityTestFight situation,
            Function<AbilityTestFight, Optional<AbilityStepCounts>> count) {
        List<Tried> tried = new ArrayList<>();
        for (int index = 0; index < remedies.size() && !monitor.wantsStop(); index++) {
            monitor.progress(index, remedies.size());
            tryOut(remedies.get(index), situation, count).ifPresent(tried::add);
        }
        return tried;
    }

    /** Empty for a value that the simulator refuses to fight. */
    private static Optional<Tried> tryOut(
            Remedy remedy, AbilityTestFight situation, Function<AbilityTestFight, Optional<AbilityStepCounts>> count) {
        try {
            return count.apply(situation.with(remedy.edit().apply(situation.sides())))
                    .map(counts -> new Tried(remedy, counts));
        } catch (UsageException refused) {
            return Optional.empty();
        }
    }

    /** The best value of each of the best few places, in each rank of suspicion. They keep their order. */
    private List<Remedy> finalists(List<Tried> screened, AbilityStepCounts before, AbilityTestFight situation) {
        Set<Tried> finalists = new HashSet<>();
        for (MistakeLikelihood suspicion : MistakeLikelihood.values()) {
            screened.stream()
                    .filter(tried -> tried.remedy().suspicion() == suspicion && isPromising(tried, before))
                    .collect(Collectors.groupingBy(
                            tried -> tried.remedy().place(), LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .map(values -> earliestOfTheBest(values, before))
                    .sorted(Comparator.comparingLong(tried -> -gain(tried, before)))
                    .filter(tried -> !bringsError(tried.remedy(), situation.sides()))
                    .limit(FINALISTS_OF_A_RANK)
                    .forEach(finalists::add);
        }
        return screened.stream().filter(finalists::contains).map(Tried::remedy).toList();
    }

    /** Half of the gain that is asked of it, since a few duels are rough. An edited value always gets its full trial. */
    private static boolean isPromising(Tried tried, AbilityStepCounts before) {
        MistakeLikelihood suspicion = tried.remedy().suspicion();
        double share = suspicion == MistakeLikelihood.EDITED ? 0 : (leastFactor(suspicion) - 1) / 2;
        return (double) gain(tried, before) > share * (double) before.successes();
    }

    private static boolean helps(Tried tried, AbilityStepCounts before) {
        return tried.counts().gainOver(before).low() > 0
                && (double) tried.counts().successes()
                        >= leastFactor(tried.remedy().suspicion()) * (double) before.successes();
    }

    private static double leastFactor(MistakeLikelihood suspicion) {
        return switch (suspicion) {
            case EDITED -> 1.15;
            case WRONG_PART, UNUSUAL, ORDINARY -> 1.3;
            case REDESIGN -> 2;
        };
    }

    /** The likeliest mistake comes first, among the changes whose gain is a fair share of the greatest. */
    private static List<Tried> ranked(List<Tried> confirmed, AbilityStepCounts before) {
        long most =
                confirmed.stream().mapToLong(tried -> gain(tried, before)).max().orElse(0);
        List<Tried> contenders = confirmed.stream()
                .filter(tried ->
                        gain(tried, before) * (tried.remedy().suspicion().isGrounded() ? 10 : 4) >= most)
                .toList();
        if (contenders.isEmpty()) {
            return List.of();
        }
        MistakeLikelihood likeliest = contenders.stream()
                .map(tried -> tried.remedy().suspicion())
                .min(Comparator.naturalOrder())
                .orElseThrow();
        Tried advised = earliestOfTheBest(
                contenders.stream()
                        .filter(tried -> tried.remedy().suspicion() == likeliest)
                        .toList(),
                before);
        Set<Object> places = new HashSet<>(Set.of(advised.remedy().place()));
        Stream<Tried> others = contenders.stream()
                .filter(tried -> tried.remedy().suspicion() != MistakeLikelihood.REDESIGN
                        || likeliest == MistakeLikelihood.REDESIGN)
                .sorted(Comparator.comparing((Tried tried) -> tried.remedy().suspicion())
                        .thenComparingLong(tried -> -gain(tried, before)))
                .filter(tried -> 2 * gain(tried, before) >= gain(advised, before)
                        && places.add(tried.remedy().place()));
        return Stream.concat(Stream.of(advised), others).toList();
    }

    /** Where no one change is enough: the one that gets the fighter past the latest step that it hardly reached. */
    private Optional<Remedy> furthest(List<Tried> screened, AbilityStepCounts before, AbilityTestFight situation) {
        for (int step = before.steps() - 2; step > 0; step--) {
            int reached = step;
            Optional<Remedy> best = screened.stream()
                    .filter(tried -> tried.counts().total(reached) >= 2 * before.total(reached) + screeningDuels / 2)
                    .sorted(Comparator.comparing((Tried tried) -> tried.remedy().suspicion())
                            .thenComparingLong(tried -> -tried.counts().total(reached)))
                    .map(Tried::remedy)
                    .filter(remedy -> !bringsError(remedy, situation.sides()))
                    .findFirst();
            if (best.isPresent()) {
                return best;
            }
        }
        return Optional.empty();
    }

    private boolean bringsError(Remedy remedy, Sides sides) {
        Sides changed = remedy.edit().apply(sides);
        return remedy.suspicion() != MistakeLikelihood.EDITED
                && (bringsError(sides.subject(), changed.subject()) || bringsError(sides.enemy(), changed.enemy()));
    }

    private boolean bringsError(Fighter before, Fighter after) {
        return before.pieces().values().stream()
                .anyMatch(piece -> after.piece(piece.kind())
                        .filter(changed -> changed.source().equals(piece.source())
                                && !changed.profile().equals(piece.profile()))
                        .filter(changed -> errors.bringsError(piece.profile(), changed.profile(), piece.scope()))
                        .isPresent());
    }

    private static Tried earliestOfTheBest(List<Tried> all, AbilityStepCounts before) {
        long most = all.stream().mapToLong(tried -> gain(tried, before)).max().orElseThrow();
        return all.stream()
                .filter(tried -> (double) gain(tried, before) >= ALIKE * (double) most)
                .findFirst()
                .orElseThrow();
    }

    private static long gain(Tried tried, AbilityStepCounts before) {
        return tried.counts().successes() - before.successes();
    }
}
