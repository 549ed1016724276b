package aiprof.simulator.world.assumption;

import aiprof.model.source.EnglishWords;

/** A value that no game file supplies. Its key is its name in lower case, with hyphens. */
public enum Assumption {
    // General rules
    TIME_LIMIT(10_800, "frames", "Length of a fight before it is a draw"),
    FLOOR_RADIUS(400, "units", "Radius of the open floor"),
    ARMED_DISTANCE(200, "units", "Starting distance when either side is armed"),
    UNARMED_DISTANCE(60, "units", "Starting distance when neither side is armed"),
    DISTANCE_SPREAD(10, "%", "How far each pair of duels may vary the starting distance"),
    ALLY_SPACING(15, "units", "Gap between allies at the start"),

    // Bodies
    BODY_RADIUS(3, "units", "Radius of a body, for collisions, real hits and defence"),
    BODY_HEIGHT(18, "units", "Height of a standing body"),
    CROUCH_HEIGHT(11, "units", "Height of a crouching body"),
    ROLL_HEIGHT(7, "units", "Height of a rolling, sliding or falling body"),
    LYING_HEIGHT(4, "units", "Height of a lying body"),
    RUN_SPEED(60, "units/s", "Speed of a forward run without its animation"),
    SIDESTEP_SPEED(42, "units/s", "Speed sideways and backwards without their animations"),
    WALK_SPEED(15, "units/s", "Walking speed"),
    RUN_START_FRAMES(6, "frames", "Time to start or stop running, without its animation"),
    RUN_START_TRAVEL(3, "units", "Travel while starting or stopping, without its animation"),
    CROUCH_STEP_FRAMES(6, "frames", "Time for one step into or out of a crouch, without its animation"),
    TAKE_OFF_FRAMES(6, "frames", "Time to leave the ground in a jump"),
    FLINCH_FRAMES(20, "frames", "Length of a flinch without its animation"),
    FALL_FRAMES(40, "frames", "Length of a knockdown without its animation"),
    GET_UP_FRAMES(35, "frames", "Time to get up without its animation"),

    // Senses
    PELVIS_HEIGHT(9, "units", "Height of a standing body's pelvis, which sight and aim go by"),
    EYE_HEIGHT(15, "units", "Height of a standing body's eyes"),
    UNAWARE_FACING(0, "degrees", "How far an unaware fighter is turned away from the enemy at the start"),
    STARTLE_FRAMES(45, "frames", "Length of the startle animation"),
    MELEE_SOUND_RADIUS(120, "units", "How far a blow is heard"),

    // Gunplay
    MUZZLE_HEIGHT(13, "units", "Height at which shots leave a standing body"),
    RELOAD_FRAMES(60, "frames", "Length of the reload animation"),
    SHOT_SPEED(1200, "units/s", "Speed of a straight shot whose particles were not supplied"),
    SHOT_DAMAGE(10, "hit points", "Damage of a shot whose particles were not supplied"),
    SPREAD_BODY_RADIUS(10, "units", "Radius that an AI gives itself when it looks for firing spreads"),
    PATCHED_ENGINE(0, "0 or 1", "Whether AIs dodge projectiles, as they do only on patched engines"),
    DROP_EMPTY_GUN(1, "0 or 1", "Whether an AI drops a gun that it has no more ammunition for"),
    PICKUP_FRAMES(40, "frames", "Time to stoop for a gun"),
    DIVE_FRAMES(35, "frames", "Length of a dive for a gun, and of Mutant Muro's leap back"),
    CONSOLE_FRAMES(60, "frames", "Time to use an alarm console"),
    ZIGZAG_FRAMES(45, "frames", "Time between the turns of a zigzagging target"),
    TARGET_SPEED(60, "units/s", "Speed of a moving target on the firing range"),
    CROSSING_DISTANCE(100, "units", "Distance of the standard crossing target, if the weapon fires there"),

    // Bosses
    BOSS_SHIELD(0, "0 or 1", "Whether a level script has switched the boss shield on"),
    REGENERATION_PATIENCE(300, "frames", "How long Barabas flees to regenerate, and waits after a failed try"),
    FIREBALL_FRAMES(60, "frames", "Time that a super ninja takes to throw a fireball"),
    FIREBALL_SPEED(120, "units/s", "Speed of that fireball"),
    FIREBALL_TURN(45, "degrees/s", "How fast that fireball turns after its target"),
    FIREBALL_DAMAGE(30, "hit points", "Damage of that fireball"),
    TELEPORT_DISTANCE(120, "units", "How far a hurt super ninja teleports"),
    LIGHTNING_DAMAGE(5, "hit points", "Damage of each second of Mutant Muro's lightning"),

    // Melee
    ONE_HIT_PER_ANIMATION(1, "switch", "Whether an animation with several blows hits a victim only once"),
    BLOW_HALF_ANGLE(30, "degrees", "How far to either side a blow without extents lands"),
    KNOCKBACK(2, "units", "Push of a blow without its animation"),
    KNOCKDOWN_KNOCKBACK(8, "units", "Push of a blow that knocks down, without its animation"),
    THROW_RANGE(10, "units", "Range of a throw without its animation"),
    RUNNING_THROW_RANGE(14, "units", "Range of a running throw without its animation"),
    THROW_FRAMES(70, "frames", "Length of a throw without its animation"),
    THROW_DAMAGE_FRAME(45, "frames", "When a throw without its animation hurts"),
    THROW_DAMAGE(15, "hit points", "Damage of a throw without its animation"),
    THROW_TRAVEL(15, "units", "How far a throw without its animation carries the victim"),
    ROLL_FRAMES(35, "frames", "Length of a roll or slide without its animation"),
    ROLL_TRAVEL(20, "units", "Travel of a roll or slide without its animation"),
    HOP_TRAVEL(25, "units", "Travel of an evasive jump"),
    STALL_FRAMES(20, "frames", "How long an AI waits for an attack that no input produces"),
    PLANNING_RADIUS(2, "units", "Radius that an AI gives its target when it plans an attack");

    private final double defaultValue;
    private final String unit;
    private final String meaning;

    Assumption(double defaultValue, String unit, String meaning) {
        this.defaultValue = defaultValue;
        this.unit = unit;
        this.meaning = meaning;
    }

    public String key() {
        return EnglishWords.key(this);
    }

    AssumedValue byDefault() {
        return new AssumedValue(key(), defaultValue, defaultValue, unit, meaning);
    }
}
