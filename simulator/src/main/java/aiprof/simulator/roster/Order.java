package aiprof.simulator.roster;

import aiprof.model.profile.Kind;
import java.util.Map;

/**
 * One term of a side: a profile, the parts to swap, and how many of it fight.
 *
 * @param label the term as it was typed, without its count
 */
record Order(String label, Reference subject, Map<Kind, Reference> swaps, int count) {}
