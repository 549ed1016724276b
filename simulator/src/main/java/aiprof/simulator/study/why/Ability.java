package aiprof.simulator.study.why;

import java.util.List;

/**
 * Something that an AI does, as a chain of steps. The first step is what is counted: seconds, fights or the enemy's
 * attacks. Each later one counts those in which it happened.
 */
enum Ability {
    FIND_ENEMY("Finding the enemy", 20, Step.SECONDS, Step.GLIMPSED, Step.RECOGNISED, Step.IN_COMBAT),
    SEE_AHEAD("Seeing an enemy ahead", 6, Step.SECONDS, Step.GLIMPSED, Step.RECOGNISED, Step.IN_COMBAT),
    SEE_ASIDE("Seeing an enemy to one side", 6, Step.SECONDS, Step.GLIMPSED),
    HEAR("Hearing", 8, Step.FIGHTS, Step.HEARD, Step.WENT_TO_LOOK),
    NOTICE_BLOWS("Noticing attacks", 30, Step.ATTACKS_FACED, Step.IN_COMBAT, Step.IN_MELEE, Step.NOTICED),
    STRIKE(
            "Attacking hand to hand",
            20,
            Step.SECONDS,
            Step.IN_COMBAT,
            Step.IN_MELEE,
            Step.PICKED,
            Step.STRUCK,
            Step.HURT_BY_HAND),
    BLOCK("Blocking", 60, Step.ATTACKS_FACED, Step.IN_COMBAT, Step.IN_MELEE, Step.NOTICED, Step.GUARDED, Step.BLOCKED),
    DODGE_BLOWS(
            "Dodging attacks",
            60,
            Step.ATTACKS_FACED,
            Step.IN_COMBAT,
            Step.IN_MELEE,
            Step.NOTICED,
            Step.CHOSE_TO_DODGE,
            Step.EVADED),
    DODGE_GUNFIRE("Dodging gunfire", 15, Step.UNDER_FIRE, Step.IN_COMBAT, Step.DODGED_GUNFIRE),
    THROW("Throwing", 60, Step.SECONDS, Step.IN_COMBAT, Step.IN_MELEE, Step.HAD_WEIGHT, Step.PICKED, Step.THREW),
    TECHNIQUE(
            "Using a technique",
            60,
            Step.SECONDS,
            Step.IN_COMBAT,
            Step.IN_MELEE,
            Step.HAD_WEIGHT,
            Step.PICKED,
            Step.PLAYED_OUT),
    SHOOT("Shooting", 15, Step.SECONDS, Step.IN_COMBAT, Step.LOADED, Step.GUN_RAISED, Step.FIRED, Step.HURT_BY_GUN),
    /** Its fights are too short for ammunition to matter. */
    SHOOT_AT_RANGE(
            "Shooting at an enemy that stands still",
            4,
            Step.SECONDS,
            Step.IN_COMBAT,
            Step.LOADED,
            Step.GUN_RAISED,
            Step.FIRED,
            Step.HURT_BY_GUN),
    RAISE_ALARM("Raising the alarm", 10, Step.SECONDS, Step.IN_COMBAT, Step.RAN_FOR_CONSOLE, Step.RAISED_ALARM),
    ANSWER_ALARM("Answering an alarm", 8, Step.FIGHTS, Step.HEARD_ALARM, Step.WENT_TO_LOOK);

    private final String title;
    private final int seconds;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Step> steps;

    Ability(String title, int seconds, Step... steps) {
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

    List<Step> steps() {
        return steps;
    }

    Step lastStep() {
        return steps.get(steps.size() - 1);
    }
}
