package aiprof.validators.rules.techniques;

import aiprof.model.profile.melee.ManeuverMove;
import aiprof.model.profile.melee.Move;
import aiprof.model.profile.melee.Technique;
import aiprof.model.value.FloatValue;
import aiprof.validators.facts.Flaw;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.TechniqueRule;

/** A duration or a chance that was probably typed in another unit. */
public final class ManeuverUnits extends TechniqueRule {
    private static final int LONGEST = 10;

    public ManeuverUnits() {
        super("maneuver-units");
    }

    @Override
    protected void check(Plan plan, Reporter reporter) {
        for (Move move : plan.technique().moves()) {
            if (move instanceof ManeuverMove maneuver && plan.flaw() != Flaw.SWITCHED_OFF) {
                checkDuration(maneuver, plan.technique(), reporter);
                checkChance(maneuver.chance(), plan.technique(), reporter);
            }
        }
    }

    private static void checkDuration(ManeuverMove move, Technique technique, Reporter reporter) {
        FloatValue duration = move.duration();
        if (duration.isAbove(LONGEST)) {
            reporter.warning(
                            duration,
                            "Duration is in seconds, so %s in technique %s lasts for %s seconds.",
                            move,
                            technique,
                            duration)
                    .help("If you meant %s frames, write %s.", duration, duration.orNaN() / 60);
        } else if (duration.isAtMost(0)) {
            reporter.warning(duration, "With Duration %s, %s in technique %s ends at once.", duration, move, technique)
                    .help("Write how long it lasts in seconds, such as 0.5.");
        }
    }

    private static void checkChance(FloatValue chance, Technique technique, Reporter reporter) {
        if (chance.isAtLeast(100)) {
            reporter.warning(
                            chance,
                            "With Chance %s, RandomStop always aborts technique %s, so the moves after it never run.",
                            chance,
                            technique)
                    .help("Write a percentage below 100.");
        } else if (chance.isAbove(0) && chance.isBelow(1)) {
            reporter.warning(
                            chance,
                            "Chance is a percentage, so with %s RandomStop hardly ever stops technique %s.",
                            chance,
                            technique)
                    .help("If you meant a fraction, write %s.", 100 * chance.orNaN());
        }
    }
}
