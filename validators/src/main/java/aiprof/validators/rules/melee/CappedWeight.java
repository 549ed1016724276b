package aiprof.validators.rules.melee;

import aiprof.model.field.IntValue;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import java.util.List;

/** In {@code Attacks}, a non-damaging technique's weight is capped at the largest damaging weight. */
public final class CappedWeight extends ProfileRule<MeleeProfile> {
    @Override
    protected void check(MeleeProfile profile, ReferenceScope scope, FindingCollector collector) {
        List<AnalysedTechnique> attacks = AnalysedTechnique.of(profile, scope).stream()
                .filter(technique -> technique.branch() == TechniqueBranch.ATTACK)
                .toList();
        double cap = attacks.stream()
                .filter(NoDamagingTechnique::mayDamage)
                .mapToDouble(technique -> technique.technique().weight().orNaN())
                .max()
                .orElse(Double.NaN);
        for (AnalysedTechnique technique : attacks) {
            IntValue weight = technique.technique().weight();
            if (technique.isSoundAttack()
                    && !technique.check().isDamaging()
                    && technique.firstIndex(CappedWeight::liftsCap).isEmpty()
                    && weight.isAbove(cap)) {
                collector
                        .note(
                                weight,
                                "Technique %s does no damage, so the game cuts its weight to that of the best damaging technique. Weight %s is above all of those, which have at most %s.",
                                technique.technique(),
                                weight,
                                cap)
                        .help("To see it more often, add a second technique like it.");
            }
        }
    }

    private static boolean liftsCap(MeleeMoveMetadata move) {
        return move.type() == ManeuverType.BarabasWave || move.before() == Stance.PRONE;
    }
}
