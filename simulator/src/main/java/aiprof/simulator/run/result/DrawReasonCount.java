package aiprof.simulator.run.result;

/** Why some duels were drawn, as a clause that can follow "because". */
public record DrawReasonCount(String reason, long duels) {}
