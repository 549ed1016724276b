package aiprof.simulator.result;

/** What a fighter met and warded off, over all duels. */
public record Defence(
        long blowsTaken, long blocks, long evades, long gunfireDodges, long knockdowns, long shieldAbsorbed) {}
