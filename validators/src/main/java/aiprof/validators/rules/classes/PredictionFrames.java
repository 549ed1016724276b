package aiprof.validators.rules.classes;

import aiprof.model.field.IntValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.TargetingConstants;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Checks the frame counts that select the past samples from which an AI predicts its target's motion. */
public final class PredictionFrames extends ProfileRule<CharacterClass> {
    private static final int MOST_HISTORY = 10_000_000;
    private static final int LONG_HISTORY = 300;
    private static final int USUAL_DELAY = 5;
    private static final int USUAL_VELOCITY = 15;
    private static final int USUAL_TREND = 60;
    private static final String ORDER =
            "Keep 1 <= PredictDelayFrames < PredictVelocityFrames < PredictTrendFrames. The usual values are 5, 15 and 60.";

    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        TargetingConstants targeting = character.ai().targeting();
        IntValue trend = targeting.predictTrendFrames();
        if (trend.isOutside(0, MOST_HISTORY)) {
            collector
                    .crash(
                            trend,
                            "PredictTrendFrames is %s. The game asks for memory for that many samples, and crashes when an armed AI enters combat.",
                            trend)
                    .help(ORDER);
        } else if (!targeting.predictDelayFrames().isBelow(0)
                && !targeting.predictVelocityFrames().isBelow(0)
                && !reportsDisorder(targeting, collector)) {
            checkTrend(targeting, collector);
        }
    }

    private static boolean reportsDisorder(TargetingConstants targeting, FindingCollector collector) {
        IntValue delay = targeting.predictDelayFrames();
        IntValue velocity = targeting.predictVelocityFrames();
        IntValue trend = targeting.predictTrendFrames();
        String noLead = "The AI never leads a moving target.";
        if (delay.is(0)) {
            collector
                    .error(
                            delay,
                            "PredictDelayFrames is 0, which reads the oldest sample instead of the newest. The lead is garbage at first, and then off for good.")
                    .help(ORDER);
        } else if (velocity.isAtMost(delay.orNaN())) {
            clash(velocity, "is not above", delay, velocity.is(USUAL_VELOCITY), noLead, collector)
                    .help(ORDER);
        } else if (trend.isAtMost(delay.orNaN()) || trend.is(0)) {
            collector
                    .error(trend, "PredictTrendFrames %s is not above PredictDelayFrames. %s", trend, noLead)
                    .alsoAt(delay, "the newest sample")
                    .help(ORDER);
        } else if (velocity.isAbove(trend)) {
            clash(
                            velocity,
                            "is above",
                            trend,
                            velocity.is(USUAL_VELOCITY) && delay.is(USUAL_DELAY),
                            "The AI reads the wrong sample, so its lead is too small, off or reversed.",
                            collector)
                    .help(ORDER);
        } else {
            return false;
        }
        return true;
    }

    private static void checkTrend(TargetingConstants targeting, FindingCollector collector) {
        IntValue position = targeting.predictPositionDelayFrames();
        IntValue velocity = targeting.predictVelocityFrames();
        IntValue trend = targeting.predictTrendFrames();
        if (position.isAbove(trend)) {
            clash(
                            position,
                            "is above",
                            trend,
                            false,
                            "The AI reads the wrong sample, and aims far ahead of its target.",
                            collector)
                    .help("Keep it at %s or less. The usual value is 0.", trend);
        } else if (velocity.is(trend.orNaN())) {
            boolean usual = trend.is(USUAL_TREND);
            collector
                    .warning(
                            usual ? velocity : trend,
                            "PredictVelocityFrames and PredictTrendFrames are both %s. The AI cannot tell that a target is weaving, and leads it in full.",
                            trend)
                    .alsoAt(usual ? trend : velocity, "the same value")
                    .help(ORDER);
        } else if (trend.isAbove(LONG_HISTORY)) {
            collector
                    .warning(
                            trend,
                            "PredictTrendFrames is %s, so the AI must watch a steady target for about %s seconds before it leads it in full.",
                            trend,
                            NumberText.brief(trend.orNaN() / 60, 1))
                    .help("Keep it at 300 or less. The usual value is 60.");
        }
    }

    /** Reports on the second value if the first has its usual value, since the second is then the edited one. */
    private static FindingBuilder clash(
            IntValue first,
            String relation,
            IntValue second,
            boolean firstIsUsual,
            String consequence,
            FindingCollector collector) {
        return collector
                .error(
                        firstIsUsual ? second : first,
                        "%s %s %s %s %s. %s",
                        first.tag(),
                        first,
                        relation,
                        second.tag(),
                        second,
                        consequence)
                .alsoAt(firstIsUsual ? first : second, "compared with this");
    }
}
