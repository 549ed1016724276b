package aiprof.simulator.site;

/**
 * An alarm console.
 *
 * @param groups a bit for each alarm group that it calls
 */
public record Console(double x, double z, int groups) {}
