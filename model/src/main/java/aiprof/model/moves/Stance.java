package aiprof.model.moves;

import org.jspecify.annotations.Nullable;

/** The postures that melee moves start from and end in. */
public enum Stance {
    STAND("stand", null),
    CROUCH("crouch", null),
    CROUCH_START("crouch-start", null),
    PRONE("prone", null),
    RUN_START_FORWARD("run-start-fwd", Side.FRONT),
    RUN_START_BACK("run-start-back", Side.BACK),
    RUN_START_LEFT("run-start-left", Side.LEFT),
    RUN_START_RIGHT("run-start-right", Side.RIGHT),
    RUN_FORWARD("run-fwd", Side.FRONT),
    RUN_BACK("run-back", Side.BACK),
    RUN_LEFT("run-left", Side.LEFT),
    RUN_RIGHT("run-right", Side.RIGHT),
    JUMP_UP("jump-up", null),
    JUMP_FORWARD("jump-fwd", Side.FRONT),
    JUMP_BACK("jump-back", Side.BACK),
    JUMP_LEFT("jump-left", Side.LEFT),
    JUMP_RIGHT("jump-right", Side.RIGHT);

    private static final Stance[] ALL = values();

    private final String label;
    private final @Nullable Side heading;

    Stance(String label, @Nullable Side heading) {
        this.label = label;
        this.heading = heading;
    }

    static Stance labelled(String label) {
        for (Stance stance : ALL) {
            if (stance.label.equals(label)) {
                return stance;
            }
        }
        throw new IllegalArgumentException(label);
    }

    public static Stance startingToRun(Side heading) {
        return ALL[RUN_START_FORWARD.ordinal() + heading.ordinal()];
    }

    public static Stance running(Side heading) {
        return ALL[RUN_FORWARD.ordinal() + heading.ordinal()];
    }

    public static Stance jumping(Side heading) {
        return ALL[JUMP_FORWARD.ordinal() + heading.ordinal()];
    }

    public String label() {
        return label;
    }

    /** The way the character travels in this stance, or null when it stays where it is. */
    public @Nullable Side heading() {
        return heading;
    }

    public boolean isCrouching() {
        return this == CROUCH || this == CROUCH_START;
    }

    public boolean isStartingToRun() {
        return ordinal() >= RUN_START_FORWARD.ordinal() && ordinal() <= RUN_START_RIGHT.ordinal();
    }

    public boolean isRunning() {
        return ordinal() >= RUN_FORWARD.ordinal() && ordinal() <= RUN_RIGHT.ordinal();
    }

    public boolean isJumping() {
        return ordinal() >= JUMP_UP.ordinal();
    }
}
