package aiprof.simulator.mind.partner;

/** A mind whose state other partners can read, and that they can call for help. */
public interface PartnerPeer {
    PartnerContext self();
}
