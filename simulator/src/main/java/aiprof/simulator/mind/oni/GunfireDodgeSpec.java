package aiprof.simulator.mind.oni;

/**
 * The gunfire dodging fields of a class.
 *
 * @param reactFrames how long a danger must have been known before the dodge begins
 * @param timeScale scales how long a danger is remembered
 * @param weightScale an offset on the strength of the dodge, with 1 for none
 */
record GunfireDodgeSpec(Style style, int reactFrames, double timeScale, double weightScale) {
    /** How dodging is combined with shooting. */
    enum Style {
        NEVER,
        UNLESS_FIRING,
        WHILE_FIRING,
        INSTEAD_OF_FIRING
    }

    static final GunfireDodgeSpec NEVER = new GunfireDodgeSpec(Style.NEVER, 0, 1, 1);
}
