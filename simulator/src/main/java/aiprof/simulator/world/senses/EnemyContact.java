package aiprof.simulator.world.senses;

import aiprof.simulator.world.Body;

/** What an AI knows of one enemy. */
public final class EnemyContact {
    /** From least to most certain. Only a definite contact is fought. */
    public enum Strength {
        FORGOTTEN,
        WEAK,
        STRONG,
        DEFINITE
    }

    private final Body body;
    Strength strength = Strength.FORGOTTEN;
    int refreshedFrame;
    int noticedFrame;
    boolean wasDefinite;
    boolean firstSighting;
    private double x;
    private double z;

    EnemyContact(Body body) {
        this.body = body;
    }

    public Body body() {
        return body;
    }

    public Strength strength() {
        return strength;
    }

    /** When it was last seen, heard or felt. */
    public int noticedFrame() {
        return noticedFrame;
    }

    public boolean isDefinite() {
        return strength == Strength.DEFINITE;
    }

    /** Whether it has ever been definite in this duel. */
    public boolean wasDefinite() {
        return wasDefinite;
    }

    /** Whether it last became definite by being seen, and for the first time. */
    public boolean isFirstSighting() {
        return firstSighting;
    }

    /** With {@link #z}, its last known position. */
    public double x() {
        return x;
    }

    public double z() {
        return z;
    }

    public void locate(double atX, double atZ) {
        x = atX;
        z = atZ;
    }

    /** Keeps the contact from decaying, as while the AI is moving to it. */
    public void refresh() {
        refreshedFrame = body.fight().frame();
    }
}
