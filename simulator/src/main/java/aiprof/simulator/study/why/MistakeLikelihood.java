package aiprof.simulator.study.why;

/** How likely a value is to be the mistake, before any fight. Several changes may cure one symptom, and the likeliest is named. */
enum MistakeLikelihood {
    /** It differs from the game's own file, or the command line or a script changed it. */
    EDITED,
    /** It names a part that is missing, or that does not suit the fighter. */
    WRONG_PART,
    /** It is far from that of every other profile. */
    UNUSUAL,
    ORDINARY,
    /** Nothing is wrong with it, and the change makes another fighter of this one. */
    REDESIGN;

    boolean isGrounded() {
        return compareTo(ORDINARY) < 0;
    }
}
