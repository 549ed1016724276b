package aiprof.simulator.run.result;

import aiprof.model.source.SourceRange;

/**
 * Advice derived from the results, attached to a line of a profile.
 *
 * @param kind a short key, such as {@code never-chosen}
 */
public record Advice(String kind, String fighter, String message, SourceRange origin) {}
