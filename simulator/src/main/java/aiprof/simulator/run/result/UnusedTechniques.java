package aiprof.simulator.run.result;

import java.util.List;

/**
 * Techniques that a fighter never chose, all for one reason.
 *
 * @param fighter its place among the fighters of the result
 * @param reason a sentence or two
 */
public record UnusedTechniques(int fighter, List<String> names, String reason) {}
