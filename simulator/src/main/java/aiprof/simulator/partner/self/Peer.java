package aiprof.simulator.partner.self;

/** A mind that other partners can read and call to. */
public interface Peer {
    Self self();
}
