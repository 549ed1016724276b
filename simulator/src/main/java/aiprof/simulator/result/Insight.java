package aiprof.simulator.result;

import aiprof.model.source.Origin;

/**
 * Something that the numbers say about a line of the files.
 *
 * @param kind a short key, such as {@code never-chosen}
 */
public record Insight(String kind, String fighter, String message, Origin origin) {}
