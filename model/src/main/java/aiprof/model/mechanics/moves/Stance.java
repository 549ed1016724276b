package aiprof.model.mechanics.moves;

import org.jspecify.annotations.Nullable;

/** The postures that melee moves start from and end in. */
public enum Stance {
    STAND("stand", null),
    CROUCH("crouch", null),
    CROUCH_START("crouch-start", null),
    PRONE("prone", null),
    RUN_START_FORWARD("run-start-fwd", BodySide.FRONT),
    RUN_START_BACK("run-start-back", BodySide.BACK),
    RUN_START_LEFT("run-start-left", BodySide.LEFT),
    RUN_START_RIGHT("run-start-right", BodySide.RIGHT),
    RUN_FORWARD("run-fwd", BodySide.FRONT),
    RUN_BACK("run-back", BodySide.BACK),
    RUN_LEFT("run-left", BodySide.LEFT),
    RUN_RIGHT("run-right", BodySide.RIGHT),
    JUMP_UP("jump-up", null),
    JUMP_FORWARD("jump-fwd", BodySide.FRONT),
    JUMP_BACK("jump-back", BodySide.BACK),
    JUMP_LEFT("jump-left", BodySide.LEFT),
    JUMP_RIGHT("jump-right", BodySide.RIGHT);

    private static final Stance[] ALL = values();

    private final String label;
    private final @Nullable BodySide heading;

    Stance(String label, @Nullable BodySide heading) {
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

    public static Stance startingToRun(BodySide heading) {
        return ALL[RUN_START_FORWARD.ordinal() + heading.ordinal()];
    }

    public static Stance running(BodySide heading) {
        return ALL[RUN_FORWARD.ordinal() + heading.ordinal()];
    }

    public static Stance jumping(BodySide heading) {
        return ALL[JUMP_FORWARD.ordinal() + heading.ordinal()];
    }

    public String label() {
        return label;
    }

    /** The way the character travels in this stance, or null when it stays where it is. */
    public @Nullable BodySide heading() {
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
