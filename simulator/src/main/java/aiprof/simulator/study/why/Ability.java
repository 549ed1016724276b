package aiprof.simulator.study.why;

import java.util.List;

/**
 * Something that an AI does, as a chain of steps. The first step is what is counted: seconds, fights or the enemy's
 * attacks. Each later one counts those in which it happened.
 */
enum Ability {
    FIND_ENEMY(
            "Finding the enemy",
            20,
            AbilityStep.SECONDS,
            AbilityStep.GLIMPSED,
            AbilityStep.RECOGNISED,
            AbilityStep.IN_COMBAT),
    SEE_AHEAD(
            "Seeing an enemy ahead",
            6,
            AbilityStep.SECONDS,
            AbilityStep.GLIMPSED,
            AbilityStep.RECOGNISED,
            AbilityStep.IN_COMBAT),
    SEE_ASIDE("Seeing an enemy to one side", 6, AbilityStep.SECONDS, AbilityStep.GLIMPSED),
    HEAR("Hearing", 8, AbilityStep.FIGHTS, AbilityStep.HEARD, AbilityStep.WENT_TO_LOOK),
    NOTICE_BLOWS(
            "Noticing attacks",
            30,
            AbilityStep.ATTACKS_FACED,
            AbilityStep.IN_COMBAT,
            AbilityStep.IN_MELEE,
            AbilityStep.NOTICED),
    STRIKE(
            "Attacking hand to hand",
            20,
            AbilityStep.SECONDS,
            AbilityStep.IN_COMBAT,
            AbilityStep.IN_MELEE,
            AbilityStep.PICKED,
            AbilityStep.STRUCK,
            AbilityStep.HURT_BY_HAND),
    BLOCK(
            "Blocking",
            60,
            AbilityStep.ATTACKS_FACED,
            AbilityStep.IN_COMBAT,
            AbilityStep.IN_MELEE,
            AbilityStep.NOTICED,
            AbilityStep.GUARDED,
            AbilityStep.BLOCKED),
    DODGE_BLOWS(
            "Dodging attacks",
            60,
            AbilityStep.ATTACKS_FACED,
            AbilityStep.IN_COMBAT,
            AbilityStep.IN_MELEE,
            AbilityStep.NOTICED,
            AbilityStep.CHOSE_TO_DODGE,
            AbilityStep.EVADED),
    DODGE_GUNFIRE("Dodging gunfire", 15, AbilityStep.UNDER_FIRE, AbilityStep.IN_COMBAT, AbilityStep.DODGED_GUNFIRE),
    THROW(
            "Throwing",
            60,
            AbilityStep.SECONDS,
            AbilityStep.IN_COMBAT,
            AbilityStep.IN_MELEE,
            AbilityStep.HAD_WEIGHT,
            AbilityStep.PICKED,
            AbilityStep.THREW),
    TECHNIQUE(
            "Using a technique",
            60,
            AbilityStep.SECONDS,
            AbilityStep.IN_COMBAT,
            AbilityStep.IN_MELEE,
            AbilityStep.HAD_WEIGHT,
            AbilityStep.PICKED,
            AbilityStep.PLAYED_OUT),
    SHOOT(
            "Shooting",
            15,
            AbilityStep.SECONDS,
            AbilityStep.IN_COMBAT,
            AbilityStep.LOADED,
            AbilityStep.GUN_RAISED,
            AbilityStep.FIRED,
            AbilityStep.HURT_BY_GUN),
    /** Its fights are too short for ammunition to matter. */
    SHOOT_AT_RANGE(
            "Shooting at an enemy that stands still",
            4,
            AbilityStep.SECONDS,
            AbilityStep.IN_COMBAT,
            AbilityStep.LOADED,
            AbilityStep.GUN_RAISED,
            AbilityStep.FIRED,
            AbilityStep.HURT_BY_GUN),
    RAISE_ALARM(
            "Raising the alarm",
            10,
            AbilityStep.SECONDS,
            AbilityStep.IN_COMBAT,
            AbilityStep.RAN_FOR_CONSOLE,
            AbilityStep.RAISED_ALARM),
    ANSWER_ALARM("Answering an alarm", 8, AbilityStep.FIGHTS, AbilityStep.HEARD_ALARM, AbilityStep.WENT_TO_LOOK);

    private final String title;
    private final int seconds;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<AbilityStep> steps;

    Ability(String title, int seconds, AbilityStep... steps) {
        this.title = title;
        this.seconds = seconds;
        this.steps = List.of(steps);
    }

    String title() {
        return title;
    }

    /** The length of a fight in which it is counted. */
    int seconds() {
        return seconds;
    }

    List<AbilityStep> steps() {
        return steps;
    }

    AbilityStep lastStep() {
        return steps.get(steps.size() - 1);
    }
}
