package aiprof.simulator.world;

import aiprof.model.source.EnglishWords;

/** Why a technique that had been chosen was given up. */
public enum TechniqueAbortReason {
    TARGET_LEFT("the target got too far away during the run-in"),
    NOT_FACING("the fighter was not facing the target"),
    WOULD_MISS("the attack was predicted to miss"),
    PATH_BLOCKED("the way was blocked"),
    DANGER_AHEAD("a danger zone lay ahead"),
    WRONG_STANCE("the move cannot start from the fighter's stance"),
    NO_WAY_TO_STANCE("its Position move cannot start from how the fighter was running, crouching or lying"),
    NOT_A_FOLLOW_UP("the attack that it must follow had not just been played"),
    NO_DIRECT_LINK("an attack with a pause does not list the next one in its DirectAnimations"),
    OUT_OF_THROW_RANGE("the target was beyond the throw's Distance"),
    WRONG_SIDE("the target faced the wrong way for the throw"),
    TARGET_DOWN("the target was down"),
    UNTHROWABLE("the target was in the air, invulnerable, or had CantTouchThis or no animation for being thrown"),
    NO_WEAPON_TO_TAKE("the target did not hold the kind of weapon that the throw takes"),
    NO_ANIMATION("the fighter has no animation for the move"),
    NOT_PERFORMABLE("no input produces the move"),
    RANDOM_STOP("its RandomStop came up");

    private final String meaning;

    TechniqueAbortReason(String meaning) {
        this.meaning = meaning;
    }

    /** The name in reports, such as {@code would-miss}. */
    public String key() {
        return EnglishWords.key(this);
    }

    /** Whether sound techniques abort this way too, because the game weighs them without testing it. */
    public boolean isRoutine() {
        return this == TARGET_DOWN || this == NO_WAY_TO_STANCE || this == NOT_FACING;
    }

    /** A clause that can follow "because". */
    public String meaning() {
        return meaning;
    }
}
