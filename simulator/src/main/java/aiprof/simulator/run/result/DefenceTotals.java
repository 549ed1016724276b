package aiprof.simulator.run.result;

/** The attacks that a fighter faced and defended against, over all duels. */
public record DefenceTotals(
        long blowsTaken, long blocks, long evades, long gunfireDodges, long knockdowns, long shieldAbsorbed) {}
