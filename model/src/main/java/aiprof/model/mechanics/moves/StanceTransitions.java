package aiprof.model.mechanics.moves;

import aiprof.model.profile.animation.AnimationLookupKeys;
import aiprof.model.profile.game.AnimationState;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.source.TsvResourceReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** How stances relate to animation states, and which animations lead from one to another (evidence: engine). */
public final class StanceTransitions {
    private static final Map<Stance, AnimationState> LOOKUP_STATES = new EnumMap<>(Stance.class);
    private static final Map<AnimationState, Stance> BY_STATE = new EnumMap<>(AnimationState.class);
    private static final Map<Stance, Map<Stance, List<AnimationType>>> EXITS = new EnumMap<>(Stance.class);

    static {
        for (String[] row : TsvResourceReader.rows(StanceTransitions.class, "stances.tsv")) {
            Stance stance = Stance.labelled(row[0]);
            LOOKUP_STATES.put(stance, AnimationState.valueOf(row[1]));
            for (String state : row[2].split(" ")) {
                BY_STATE.put(AnimationState.valueOf(state), stance);
            }
            EXITS.put(stance, parseExits(row[3]));
        }
    }

    private StanceTransitions() {}

    /** The {@code FromState} that stands for a stance in lookups. */
    public static AnimationState lookupState(Stance stance) {
        return Objects.requireNonNull(LOOKUP_STATES.get(stance));
    }

    /** The stance that an animation's {@code ToState} counts as; empty if it is none. */
    public static Optional<Stance> of(AnimationState state) {
        return Optional.ofNullable(BY_STATE.get(state));
    }

    /** The types of animation that lead straight from one stance to another. One is enough. */
    public static List<AnimationType> leading(Stance from, Stance to) {
        return exits(from).getOrDefault(to, List.of());
    }

    /** Whether an animation is one of those that lead out of a stance, which melee planning measures. */
    public static boolean changesStance(AnimationLookupKeys keys) {
        Optional<Stance> to = keys.toState().constant().flatMap(StanceTransitions::of);
        return keys
                .fromState()
                .constant()
                .flatMap(StanceTransitions::of)
                .filter(from -> to.isPresent() && to.get() != from)
                .stream()
                .flatMap(from -> exits(from).values().stream())
                .flatMap(List::stream)
                .anyMatch(keys.type()::is);
    }

    /** The stances that a chain of animations leads to. An animation that may exist counts. */
    public static Set<Stance> reachable(Stance from, AnimationLibrary library) {
        Set<Stance> reached = EnumSet.of(from);
        Deque<Stance> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            Stance stance = open.remove();
            exits(stance).forEach((next, types) -> {
                if (types.stream().anyMatch(type -> !library.lacks(type, lookupState(stance))) && reached.add(next)) {
                    open.add(next);
                }
            });
        }
        return reached;
    }

    private static Map<Stance, List<AnimationType>> exits(Stance from) {
        return Objects.requireNonNull(EXITS.get(from));
    }

    private static Map<Stance, List<AnimationType>> parseExits(String cell) {
        Map<Stance, List<AnimationType>> exits = new EnumMap<>(Stance.class);
        if (!cell.equals("-")) {
            for (String exit : cell.split("; ")) {
                String[] parts = exit.substring("to ".length()).split(": ");
                exits.put(
                        Stance.labelled(parts[0]),
                        Arrays.stream(parts[1].split("\\|"))
                                .map(AnimationType::valueOf)
                                .toList());
            }
        }
        return exits;
    }
}
