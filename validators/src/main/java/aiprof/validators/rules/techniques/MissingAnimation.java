package aiprof.validators.rules.techniques;

import aiprof.model.field.Located;
import aiprof.model.mechanics.moves.MoveSpec;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.model.profile.melee.ThrowMove;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.MessageValues;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** A move that the profile's class cannot play. */
public final class MissingAnimation extends TechniqueRule {
    @Override
    protected void check(AnalysedTechnique analysedTechnique, FindingCollector collector) {
        if (analysedTechnique.flaw() == TechniqueFlaw.THROW_WITHOUT_SOURCE) {
            reportThrowWithoutSource(analysedTechnique, collector);
        }
        if (analysedTechnique.flaw() != TechniqueFlaw.MISSING_ANIMATION
                || !(analysedTechnique.culprit() instanceof TechniqueMove move)) {
            return;
        }
        MoveSpec spec = analysedTechnique.check().moves().get(move.node().index());
        BrokenMoveMessages why;
        if (analysedTechnique.library().lacks(spec)) {
            why = BrokenMoveMessages.withoutAnimation(move, spec, analysedTechnique.library());
        } else if (move instanceof ThrowMove) {
            why = new BrokenMoveMessages(
                    MessageValues.fill("the animations of %s lack the flag ThrowSource or ThrowTarget", move),
                    "Give the thrower's TRAM the flag ThrowSource, and the victim's ThrowTarget.");
        } else {
            why = new BrokenMoveMessages(
                    MessageValues.fill("the animation of %s does no damage", move),
                    "Give its TRAM an Attack with HitPoints above 0, some Bones, and Start no later than End.");
        }
        collector
                .warning(
                        move,
                        "In technique %s, %s. %s",
                        analysedTechnique.technique(),
                        why.cause(),
                        BrokenMoveMessages.effect(analysedTechnique))
                .help(why.remedy());
    }

    private static void reportThrowWithoutSource(AnalysedTechnique analysedTechnique, FindingCollector collector) {
        Located move = analysedTechnique.culprit();
        Animation thrower = analysedTechnique
                .library()
                .throwWithoutSource(
                        analysedTechnique.check().moves().get(move.node().index()))
                .orElseThrow();
        collector
                .crash(
                        move,
                        "In technique %s, the animation %s of %s has an empty ThrowSource. The game crashes as the first user of this profile spawns, even with Weight 0.",
                        analysedTechnique.technique(),
                        thrower,
                        move)
                .alsoAt(thrower.lookup().type(), "this makes it a throw")
                .help("Fill in the TRAM's ThrowSource, give it another Type, or delete the technique.");
    }
}
