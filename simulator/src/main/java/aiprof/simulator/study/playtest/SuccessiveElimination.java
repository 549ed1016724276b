package aiprof.simulator.study.playtest;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the best few of many candidates. Each round keeps a third of them, and gives those twice the duels. */
final class SuccessiveElimination {
    private static final int FACTOR = 3;

    private SuccessiveElimination() {}

    /** Scores all the candidates of one round on the same duels. Higher is better, and one of 0 or less is dropped. */
    interface Round<T> {
        double[] scores(List<T> candidates, int number, int duels);
    }

    /** The best, in order. The least number of rounds holds however few are left, so that none rests on the first few duels. */
    static <T> List<T> best(List<T> candidates, int most, int leastRounds, int firstDuels, Round<T> round) {
        List<T> left = candidates;
        for (int number = 0, duels = firstDuels;
                !left.isEmpty() && (number < leastRounds || left.size() > most);
                number++, duels *= 2) {
            double[] scores = round.scores(left, number, duels);
            left = IntStream.range(0, left.size())
                    .filter(index -> scores[index] > 0)
                    .boxed()
                    .sorted(Comparator.comparingDouble(index -> -scores[index]))
                    .limit(Math.max(most, (left.size() + FACTOR - 1) / FACTOR))
                    .map(left::get)
                    .toList();
        }
        return left;
    }
}
