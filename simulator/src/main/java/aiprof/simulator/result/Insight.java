package aiprof.simulator.result;

import aiprof.model.source.Origin;

/**
 * Advice derived from the results, attached to a line of a profile.
 *
 * @param kind a short key, such as {@code never-chosen}
 */
public record Insight(String kind, String fighter, String message, Origin origin) {}
