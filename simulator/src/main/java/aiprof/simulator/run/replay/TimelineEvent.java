package aiprof.simulator.run.replay;

import java.util.List;
import java.util.Optional;

/**
 * One line of a duel's timeline.
 *
 * @param fighter its place among the replay's fighters
 * @param kind a short key, such as {@code pick}
 * @param text what follows the fighter's name
 * @param options what it chose among, where the event is a choice
 */
public record TimelineEvent(int frame, int fighter, String kind, String text, List<Option> options) {
    /** The kind of a sparring partner's change of action. The weights of its options are scores, from -1 to 1. */
    public static final String DECISION = "decision";

    /**
     * One thing that a fighter could have chosen.
     *
     * @param ruledOutBy why it had no weight
     */
    public record Option(String name, double weight, Optional<String> ruledOutBy, boolean chosen) {}
}
