package aiprof.simulator.balance;

import aiprof.simulator.roster.Fighter;
import java.util.List;

/**
 * One fighter in two versions of a mod.
 *
 * @param alike the other characters that are made of just the same, and so shift with it
 */
public record Revision(Fighter before, Fighter after, List<String> alike) {}
