package aiprof.simulator.run;

import aiprof.model.profile.partner.PartnerAction;
import aiprof.simulator.run.result.PartnerActionStatistics;
import aiprof.simulator.run.stats.OrderIndependentSums;
import aiprof.simulator.world.PartnerActionScores;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The counters for one action of a sparring partner. */
final class PartnerActionTally {
    private final PartnerAction action;
    private final Map<String, long[]> ruledOut = new HashMap<>();
    private long chosen;
    private long started;

    PartnerActionTally(PartnerAction action) {
        this.action = action;
    }

    void count(PartnerActionScores decision, int index) {
        if (index == decision.chosen()) {
            chosen++;
            started += decision.isChange() ? 1 : 0;
        } else {
            counter(decision.reason(index))[0]++;
        }
    }

    /** The number of decisions in which the action was scored. For the first action, that is all of them. */
    long decisions() {
        return chosen + ruledOut.values().stream().mapToLong(count -> count[0]).sum();
    }

    void addAll(PartnerActionTally other) {
        chosen += other.chosen;
        started += other.started;
        other.ruledOut.forEach((reason, count) -> counter(reason)[0] += count[0]);
    }

    PartnerActionStatistics result(long allDecisions) {
        Map<String, Long> ranked = new LinkedHashMap<>();
        ruledOut.keySet().stream()
                .sorted(Comparator.comparingLong((String reason) -> -counter(reason)[0])
                        .thenComparing(Comparator.naturalOrder()))
                .forEach(reason -> ranked.put(reason, counter(reason)[0]));
        return new PartnerActionStatistics(
                action.label(),
                chosen,
                OrderIndependentSums.mean((double) chosen, allDecisions),
                started,
                Collections.unmodifiableMap(ranked),
                action.sourceRange());
    }

    private long[] counter(String reason) {
        return ruledOut.computeIfAbsent(reason, unused -> new long[1]);
    }
}
