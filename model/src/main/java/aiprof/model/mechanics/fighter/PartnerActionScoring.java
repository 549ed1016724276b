package aiprof.model.mechanics.fighter;

import aiprof.model.profile.partner.ConsiderationInput;
import aiprof.model.profile.partner.PartnerAction;
import aiprof.model.profile.partner.PartnerActionPrecondition;
import aiprof.model.profile.partner.PartnerActionType;
import java.util.List;
import java.util.Optional;

/** How one action scores: its own score, and what its considerations add. */
public record PartnerActionScoring(
        PartnerActionType type, String label, double base, List<CompiledConsideration> terms) {
    /** Sums are rounded to multiples of 1 / PARTS, so that 0.1 + 0.2 - 0.3 is 0. */
    private static final double PARTS = 10_000;

    /** An ammunition percentage below one round of any magazine. */
    private static final double LEAST_ROUND = 0.001;

    /** Empty where a value was rejected. */
    public static Optional<PartnerActionScoring> of(PartnerAction action) {
        List<CompiledConsideration> terms = action.considerations().stream()
                .flatMap(consideration -> CompiledConsideration.of(consideration).stream())
                .toList();
        boolean whole =
                terms.size() == action.considerations().size() && action.score().isKnown();
        return action.type()
                .constant()
                .filter(type -> whole)
                .map(type -> new PartnerActionScoring(
                        type, action.label(), action.score().get(), terms));
    }

    /** Converts a sum to a score from -1 to 1. */
    public static double score(double sum) {
        return Math.max(-1, Math.min(1, Math.rint(sum * PARTS) / PARTS));
    }

    /** The highest score that it can have when it is about to start. */
    public double highest() {
        return extreme(1);
    }

    /** The lowest score that it can have while it is possible. */
    public double lowest() {
        return extreme(-1);
    }

    private double extreme(int sign) {
        double sum = base;
        for (ConsiderationInput input :
                terms.stream().map(CompiledConsideration::input).distinct().toList()) {
            List<CompiledConsideration> alike =
                    terms.stream().filter(term -> term.input() == input).toList();
            sum += sign
                    * alike.stream()
                            .flatMapToDouble(term -> term.turningPoints(least(input), most(input, sign > 0)))
                            .map(value -> sign
                                    * alike.stream()
                                            .mapToDouble(term -> term.at(value))
                                            .sum())
                            .max()
                            .orElse(0);
        }
        return score(sum);
    }

    /** The input's lowest possible value, given the action's preconditions. */
    private double least(ConsiderationInput input) {
        boolean loaded = type.needs().contains(PartnerActionPrecondition.ROUNDS);
        if (input == ConsiderationInput.Armed) {
            return loaded || type == PartnerActionType.Reload || type == PartnerActionType.TakeCover ? 1 : 0;
        }
        return input == ConsiderationInput.Ammo && loaded ? LEAST_ROUND : 0;
    }

    private double most(ConsiderationInput input, boolean starting) {
        if (input == ConsiderationInput.Running && starting) {
            return 0;
        }
        return input.highest()
                - (input == ConsiderationInput.Ammo && type == PartnerActionType.Reload ? LEAST_ROUND : 0);
    }
}
