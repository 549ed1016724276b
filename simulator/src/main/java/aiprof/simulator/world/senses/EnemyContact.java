package aiprof.simulator.world.senses;

import aiprof.simulator.world.Body;

/** What an AI knows of one enemy. */
public final class EnemyContact {
    /** From least to most certain. */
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
    int provokedUntil;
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

    /** Whether the AI fights it: it is definite, or has shot the AI since its last chance to look. */
    public boolean isFought() {
        return isDefinite() || body.fight().frame() < provokedUntil;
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
