package aiprof.simulator.setup;

import aiprof.model.profile.ProfileKind;
import java.util.Map;

/**
 * One term of a side: a profile, the parts to swap, and how many of it fight.
 *
 * @param label the term as it was typed, without its count
 */
record FighterRequest(String label, ProfileAddress subject, Map<ProfileKind, ProfileAddress> swaps, int count) {}
