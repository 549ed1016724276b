package aiprof.simulator.run.result;

import aiprof.model.source.SourceRange;
import java.util.Map;

/**
 * One action of a sparring partner, over a run.
 *
 * @param chosen the decisions at which it was chosen, to start or to go on
 * @param share of all its partner's decisions
 * @param started how often it took over from another
 * @param ruledOutBy how often each precondition or consideration ruled it out while no earlier action ran; commonest first
 */
public record PartnerActionStatistics(
        String name, long chosen, double share, long started, Map<String, Long> ruledOutBy, SourceRange origin) {}
