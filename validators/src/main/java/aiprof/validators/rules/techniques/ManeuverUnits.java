package aiprof.validators.rules.techniques;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.melee.ManeuverMove;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** A duration or a chance that was probably typed in another unit. */
public final class ManeuverUnits extends TechniqueRule {
    private static final int LONGEST = 10;

    @Override
    protected void check(AnalysedTechnique analysed, FindingCollector collector) {
        for (TechniqueMove move : analysed.technique().moves()) {
            if (move instanceof ManeuverMove maneuver && analysed.flaw() != TechniqueFlaw.SWITCHED_OFF) {
                checkDuration(maneuver, analysed.technique(), collector);
                checkChance(maneuver.chance(), analysed.technique(), collector);
            }
        }
    }

    private static void checkDuration(ManeuverMove move, Technique technique, FindingCollector collector) {
        FloatValue duration = move.duration();
        if (duration.isAbove(LONGEST)) {
            collector
                    .warning(
                            duration,
                            "Duration is in seconds, so %s in technique %s lasts for %s seconds.",
                            move,
                            technique,
                            duration)
                    .help("If you meant %s frames, write %s.", duration, duration.orNaN() / 60);
        } else if (duration.isAtMost(0)) {
            collector
                    .warning(duration, "With Duration %s, %s in technique %s ends at once.", duration, move, technique)
                    .help("Write how long it lasts in seconds, such as 0.5.");
        }
    }

    private static void checkChance(FloatValue chance, Technique technique, FindingCollector collector) {
        if (chance.isAtLeast(100)) {
            collector
                    .warning(
                            chance,
                            "With Chance %s, RandomStop always aborts technique %s, so the moves after it never run.",
                            chance,
                            technique)
                    .help("Write a percentage below 100.");
        } else if (chance.isAbove(0) && chance.isBelow(1)) {
            collector
                    .warning(
                            chance,
                            "Chance is a percentage, so with %s RandomStop hardly ever stops technique %s.",
                            chance,
                            technique)
                    .help("If you meant a fraction, write %s.", 100 * chance.orNaN());
        }
    }
}
