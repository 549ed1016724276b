package aiprof.validators.rules.techniques;

import aiprof.model.moves.Side;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.TechniqueRule;
import java.util.Objects;

/** Reports moves with different directions: the AI turns only for the first move that has one. */
public final class MixedDirections extends TechniqueRule {

    public MixedDirections() {
        super("mixed-directions");
    }

    @Override
    protected void check(Plan plan, Reporter reporter) {
        Side first = plan.check().direction().orElse(null);
        if (!plan.isSoundAttack() || first == null) {
            return;
        }
        plan.firstIndex(move -> move.direction() != null && move.direction() != first)
                .ifPresent(index -> {
                    Side other = Objects.requireNonNull(
                            plan.check().moves().get(index).direction());
                    reporter.warning(
                                    plan.move(index),
                                    "Technique %s keeps the target at the AI's %s, but %s needs it at the %s, and so swings at air.",
                                    plan.technique(),
                                    first.label(),
                                    plan.move(index),
                                    other.label())
                            .alsoAt(
                                    plan.move(plan.firstIndex(move -> move.direction() == first)
                                            .orElseThrow()),
                                    "this sets the direction")
                            .help("Use moves of one direction, or split the technique.");
                });
    }
}
