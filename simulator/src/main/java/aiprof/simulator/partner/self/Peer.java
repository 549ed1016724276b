package aiprof.simulator.partner.self;

/** A mind whose state other partners can read, and that they can call for help. */
public interface Peer {
    Self self();
}
