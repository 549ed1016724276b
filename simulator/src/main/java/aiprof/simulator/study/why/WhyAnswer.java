package aiprof.simulator.study.why;

import aiprof.model.source.SourceRange;
import aiprof.simulator.run.MatchupComparison;
import aiprof.simulator.run.stats.Estimate;
import java.util.List;
import java.util.Optional;

/**
 * Why a fighter does or does not do something.
 *
 * @param technique empty for a symptom
 * @param obstacle a short key: for a technique the first thing in the way, or {@code none}; for a symptom the step that loses most
 * @param advice the change that helped; empty if none did
 * @param assumed whether the answer rests on assumed sizes and timings
 * @param origin the line to change, or else the one in question
 * @param ability a short key for what was counted
 * @param situation how the fights that were counted differ from those asked for
 * @param alternatives other changes that helped
 */
public record WhyAnswer(
        String fighter,
        String side,
        String technique,
        String obstacle,
        String message,
        String advice,
        boolean assumed,
        SourceRange origin,
        String ability,
        String title,
        String situation,
        List<StepCount> steps,
        Optional<AdviceEffect> effect,
        List<OtherAdvice> alternatives) {
    /** How often a step happened, as the files are and with the advice taken. */
    public record StepCount(String step, String label, long count, Optional<Long> withAdvice) {}

    /** A field and its value before and after. */
    public record ValueChange(String field, String from, String to, SourceRange origin) {}

    /**
     * What the advice did in fights with the same luck.
     *
     * @param gain in the last step's count, for each fight
     * @param winRate of the fighter's side, in the fight that was asked for; empty if the advice does not apply to that
     */
    public record AdviceEffect(
            List<ValueChange> changes, long duels, Estimate gain, Optional<MatchupComparison.Change> winRate) {}

    /** Another change, and the last step's count with it. */
    public record OtherAdvice(String advice, long count, SourceRange origin) {}
}
