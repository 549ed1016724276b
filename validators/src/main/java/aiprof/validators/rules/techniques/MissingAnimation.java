package aiprof.validators.rules.techniques;

import aiprof.model.field.Located;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.model.profile.melee.ThrowMove;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.MessageValueFormatter;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** A move that the profile's class cannot play. */
public final class MissingAnimation extends TechniqueRule {
    @Override
    protected void check(AnalysedTechnique analysed, FindingCollector collector) {
        if (analysed.flaw() == TechniqueFlaw.THROW_WITHOUT_SOURCE) {
            reportThrowWithoutSource(analysed, collector);
        }
        if (analysed.flaw() != TechniqueFlaw.MISSING_ANIMATION || !(analysed.culprit() instanceof TechniqueMove move)) {
            return;
        }
        MeleeMoveMetadata spec = analysed.check().moves().get(move.node().index());
        BrokenMoveMessages why;
        if (analysed.library().lacks(spec)) {
            why = BrokenMoveMessages.withoutAnimation(move, spec, analysed.library());
        } else if (move instanceof ThrowMove) {
            why = new BrokenMoveMessages(
                    MessageValueFormatter.fill("the animations of %s lack the flag ThrowSource or ThrowTarget", move),
                    "Give the thrower's TRAM the flag ThrowSource, and the victim's ThrowTarget.");
        } else {
            why = new BrokenMoveMessages(
                    MessageValueFormatter.fill("the animation of %s does no damage", move),
                    "Give its TRAM an Attack with HitPoints above 0, some Bones, and Start no later than End.");
        }
        collector
                .warning(
                        move,
                        "In technique %s, %s. %s",
                        analysed.technique(),
                        why.cause(),
                        BrokenMoveMessages.effect(analysed))
                .help(why.remedy());
    }

    private static void reportThrowWithoutSource(AnalysedTechnique analysed, FindingCollector collector) {
        Located move = analysed.culprit();
        Animation thrower = analysed.library()
                .throwWithoutSource(analysed.check().moves().get(move.node().index()))
                .orElseThrow();
        collector
                .crash(
                        move,
                        "In technique %s, the animation %s of %s has an empty ThrowSource. The game crashes as the first user of this profile spawns, even with Weight 0.",
                        analysed.technique(),
                        thrower,
                        move)
                .alsoAt(thrower.lookup().type(), "this makes it a throw")
                .help("Fill in the TRAM's ThrowSource, give it another Type, or delete the technique.");
    }
}
