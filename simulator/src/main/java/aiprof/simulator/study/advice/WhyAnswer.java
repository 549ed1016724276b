package aiprof.simulator.study.advice;

import aiprof.model.source.SourceRange;

/**
 * Why a fighter does or does not use a technique.
 *
 * @param obstacle a short key for the first thing in the way; {@code none} where nothing is
 * @param advice the value to change; may be empty
 * @param assumed whether the answer rests on an assumed value
 * @param origin where that value stands
 */
public record WhyAnswer(
        String fighter,
        String side,
        String technique,
        String obstacle,
        String message,
        String advice,
        boolean assumed,
        SourceRange origin) {}
