package aiprof.simulator.study;

import aiprof.simulator.setup.Fighter;
import java.util.List;

/**
 * One fighter in two versions of a mod.
 *
 * @param alike the other characters that are made of just the same, and so shift with it
 */
public record ChangedFighter(Fighter before, Fighter after, List<String> alike) {}
