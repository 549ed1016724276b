package aiprof.simulator.study.why;

import aiprof.model.source.SourceRange;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A change that may make an AI do something more often.
 *
 * @param advice sentences that say what to do
 * @param origin the line to change
 * @param changes the values that it sets; empty where it does something else
 */
record Remedy(
        MistakeLikelihood suspicion,
        String advice,
        SourceRange origin,
        List<WhyAnswer.ValueChange> changes,
        UnaryOperator<Sides> edit) {
    /** This, and then a remedy that was found for the fighters as this one leaves them. */
    Remedy andThen(Remedy next) {
        return new Remedy(
                suspicion,
                advice + " That is not enough alone. " + next.origin + ": " + next.advice,
                origin,
                Stream.concat(changes.stream(), next.changes.stream()).toList(),
                sides -> next.edit.apply(edit.apply(sides)));
    }

    /** Equal for the remedies that try different values in one place. */
    Object place() {
        return List.of(origin, changes.isEmpty() ? advice : changes.get(0).field());
    }
}
