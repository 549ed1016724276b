package aiprof.simulator.study.why;

/** One thing that must happen on the way to an {@link Ability}. {@code step-fields.tsv} lists the fields that govern each. */
enum AbilityStep {
    SECONDS("Seconds"),
    UNDER_FIRE("Seconds under fire"),
    FIGHTS("Fights"),
    ATTACKS_FACED("Attacks faced"),

    GLIMPSED("Had glimpsed the enemy"),
    RECOGNISED("Had recognised the enemy"),
    HEARD("Heard the shot"),
    HEARD_ALARM("Heard the alarm"),
    WENT_TO_LOOK("Went to look"),
    IN_COMBAT("In combat"),

    IN_MELEE("Fighting hand to hand"),
    NOTICED("Noticed"),
    GUARDED("Guarded"),
    BLOCKED("Blocked"),
    CHOSE_TO_DODGE("Chose to dodge"),
    EVADED("Evaded"),
    HAD_WEIGHT("Had weight"),
    PICKED("Picked"),
    STRUCK("Struck or threw"),
    HURT_BY_HAND("Hurt the enemy"),
    THREW("Threw"),
    PLAYED_OUT("Reached its last move"),

    LOADED("Had ammunition"),
    GUN_RAISED("Had its gun raised"),
    FIRED("Fired"),
    HURT_BY_GUN("Hit the enemy"),
    DODGED_GUNFIRE("Dodged"),

    RAN_FOR_CONSOLE("Had set off for a console"),
    RAISED_ALARM("Had raised the alarm");

    private final String label;

    AbilityStep(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    /** Why even a sound AI loses some here, as a sentence; empty where that needs no telling. */
    String usualLoss() {
        return switch (this) {
            case NOTICED ->
                "Whatever its Notice, an AI misses attacks that come while it is itself attacking or evading.";
            case GUARDED ->
                "An AI guards only against a blow that it expects to hit, and that it neither dodges nor can strike before.";
            default -> "";
        };
    }

    /** Whether it stays true for the rest of a fight. */
    boolean lasts() {
        return this == GLIMPSED || this == RECOGNISED || this == RAN_FOR_CONSOLE || this == RAISED_ALARM;
    }
}
