package aiprof.validators.rules.techniques;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import java.util.Objects;

/** Reports moves with different directions: the AI turns only for the first move that has one. */
public final class MixedDirections extends TechniqueRule {
    @Override
    protected void check(AnalysedTechnique technique, FindingCollector collector) {
        BodySide first = technique.check().direction().orElse(null);
        if (!technique.isSoundAttack() || first == null) {
            return;
        }
        technique
                .firstIndex(move -> move.direction() != null && move.direction() != first)
                .ifPresent(index -> {
                    BodySide other = Objects.requireNonNull(
                            technique.check().moves().get(index).direction());
                    collector
                            .warning(
                                    technique.move(index),
                                    "Technique %s keeps the target at the AI's %s, but %s needs it at the %s, and so swings at air.",
                                    technique.technique(),
                                    first.label(),
                                    technique.move(index),
                                    other.label())
                            .alsoAt(
                                    technique.move(technique
                                            .firstIndex(move -> move.direction() == first)
                                            .orElseThrow()),
                                    "this sets the direction")
                            .help("Use moves of one direction, or split the technique.");
                });
    }
}
