package aiprof.model.mechanics.moves;

import aiprof.model.source.EnglishWords;

/** Why a technique's weight is 0 when the AI picks one. */
public enum ZeroWeightReason {
    WEIGHT_ZERO("", "its Weight is 0"),
    NO_MOVES("EMPTY", "it has no moves"),
    FIRST_MOVE_BROKEN("", "its first move is broken"),
    UNREADABLE_MOVE("", "the Type of one of its moves could not be read"),
    NOTHING_TO_POSITION_FOR("NOATTACKNOTHROW", "it has a Position move but no valid attack or throw"),
    BROKEN_ANIMATION("BROKEN", "its first attack or throw is broken, or its animation cannot hurt or throw"),
    EVADE_IN_ATTACKS("EVADE", "it has an Evade move but is listed under Attacks"),
    SECOND_POSITION("", "a run-in follows another Position move"),
    NO_RUN_ANIMATION("NODELAYANIM", "the animation set has no running loop for its run-in"),
    NOT_ONE_EVADE("", "a technique under Evades must be exactly one Evade move"),
    NOT_A_MANEUVER("", "a technique under Maneuvers cannot attack, throw or take a position"),

    ABORTED("", "it has just aborted"),
    COOLING_DOWN("", "its RepeatDelay is still running"),
    WRONG_DIRECTION("", "the target is on another side"),
    WRONG_STANCE("", "the fighter is not in the stance that it starts from"),
    BLOCK_MULTIPLIER("", "the block multiplier that applies is 0"),
    NO_WEAPON_TO_TAKE("", "the target holds no one-handed weapon, or the fighter is armed"),
    NOT_IN_FRONT("NOT-FRONT", "the throw needs the target face to face"),
    NOT_BEHIND("NOT-BEHIND", "the throw needs the target's back"),
    NO_TRANSITION("NOTRANS", "no animations lead to the stance of its Position move"),
    TARGET_NOT_HIGHER("NOTLOWER", "JumpUp needs a target 7 units higher"),
    TOO_CLOSE("<<DELAY", "the run-in would be shorter than MinRunInDist"),
    TOO_FAR(">>DELAY", "the run-in would be longer than MaxRunInDist"),
    NO_ROOM_TO_JUMP("<REQDIST", "the target is too close for a jump"),
    CANNOT_CATCH("CANTCATCH", "the target retreats faster than the fighter runs"),
    RUN_IN_TOO_LONG(">DELAYTIME", "the run-in would last over 120 frames"),
    DANGER_AHEAD("DANGER-FWD", "it would carry the fighter into a danger zone"),
    THROW_DANGER("THROW->DANGER", "it would throw the target into a danger zone, and ThrowDanger is 0"),
    SIDE_ON("", "the fighter would have to turn a right angle"),
    OUT_OF_REACH("MISSBOUNDS", "the attack would not reach the target"),
    PREDICTED_MISS("", "it was drawn, but the exact prediction was a miss"),
    INSIDE_MIN_RANGE("<DIST", "the target is too close to advance on"),
    BEYOND_MAX_RANGE(">DIST", "the target is too far to retreat from"),
    OUTSIDE_ANGLES("OUT-ANGLE", "the fighter is outside the span from MinAngle to MaxAngle"),
    WAVE_OUT_OF_RANGE("TOOFAR", "the target is beyond the wave's MaxRange"),
    SHIELD_RECHARGING("SHIELDCHARGE", "it drops the shield, which is still recharging"),
    NO_DAMAGING_TECHNIQUE("", "no damaging technique has weight, which caps the others at 0"),
    ALLY_IN_THE_WAY("<<TOOCLOSE", "an ally stands where it would circle to"),
    TOWARDS_ATTACKER("", "the evade leads towards the attacker"),
    NO_ROOM_TO_EVADE("", "the evade would not end on free floor");

    private final String gameLabel;
    private final String meaning;

    ZeroWeightReason(String gameLabel, String meaning) {
        this.gameLabel = gameLabel;
        this.meaning = meaning;
    }

    /** The name in reports, such as {@code too-far}. */
    public String key() {
        return EnglishWords.key(this);
    }

    /** What the game's melee debug display prints; empty where it prints nothing. */
    public String gameLabel() {
        return gameLabel;
    }

    /** A clause that can follow "because". */
    public String meaning() {
        return meaning;
    }

    /** Whether the reason depends only on the files, and so applies in every situation. */
    public boolean isPermanent() {
        return ordinal() < ABORTED.ordinal();
    }
}
