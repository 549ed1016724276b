package aiprof.simulator.study.sensitivity;

import aiprof.simulator.setup.Matchup;

/**
 * One value to try lower and higher.
 *
 * @param subject what holds the value
 */
public record SensitivityProbe<T>(T subject, double from, double to, Compiler compiler) {
    /** Compiles the fight with the value changed. */
    public interface Compiler {
        Matchup compile(double value, long seed);
    }
}
