package aiprof.validators.rules.techniques;

import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.PositionType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.source.EnglishWords;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;

/** A throw with no run-in, or an opening attack from a stance that an AI is hardly ever in. */
public final class MissingLeadIn extends TechniqueRule {
    @Override
    protected void check(AnalysedTechnique technique, FindingCollector collector) {
        OptionalInt strike = technique.firstIndex(MeleeMoveMetadata::isAttackOrThrow);
        if (!technique.isSoundAttack() || strike.isEmpty()) {
            return;
        }
        int index = strike.getAsInt();
        List<MeleeMoveMetadata> moves = technique.check().moves();
        MeleeMoveMetadata spec = moves.get(index);
        Stance needed = Objects.requireNonNull(spec.before());
        if (spec.type() instanceof ThrowType && moves.stream().limit(index).noneMatch(MeleeMoveMetadata::isRunIn)) {
            collector
                    .warning(
                            technique.move(index),
                            "Technique %s has no run-in before %s. A throw has no distance test of its own, so it is chosen at any range, and aborts unless the target is near.",
                            technique.technique(),
                            technique.move(index))
                    .help(
                            "Put <Position Type=\"%s\" MinRunInDist=\"0\" MaxRunInDist=\"12\" ToleranceRange=\"2\" /> before it.",
                            needed == Stance.STAND ? PositionType.CloseForward : PositionType.RunForward);
        } else if ((needed == Stance.CROUCH_START || needed.isJumping())
                && (index == 0 || moves.get(index - 1).after() != needed)) {
            collector
                    .warning(
                            technique.move(index),
                            "Technique %s opens with %s, which starts from the stance '%s'. An AI is almost never in that stance by chance.",
                            technique.technique(),
                            technique.move(index),
                            needed.label())
                    .help(
                            "Put the Position %s before it.",
                            EnglishWords.list(BrokenMoveMessages.positionsFor(needed), "or"));
        }
    }
}
