package aiprof.simulator.world.assumption;

import aiprof.model.source.EnglishWords;

/**
 * A value that no game file supplies: its default, then the lowest and the highest that are plausible. Its key is its
 * name in lower case, with hyphens.
 */
public enum Assumption {
    // General rules
    TIME_LIMIT(10_800, 7200, 18_000, "frames", "Length of a fight before it is a draw"),
    FLOOR_RADIUS(400, 250, 800, "units", "Radius of the open floor"),
    ARMED_DISTANCE(200, 100, 300, "units", "Starting distance when either side is armed"),
    UNARMED_DISTANCE(60, 30, 120, "units", "Starting distance when neither side is armed"),
    DISTANCE_SPREAD(10, 0, 25, "%", "How far each pair of duels may vary the starting distance"),
    ALLY_SPACING(15, 10, 30, "units", "Gap between allies at the start"),

    // Bodies
    BODY_RADIUS(3, 2, 4, "units", "Radius of a body, for blows and for meeting other bodies"),
    LIMB_RADIUS(1, 0.5, 1.5, "units", "Radius of an outstretched limb, which a blow can hit"),
    BODY_HEIGHT(18, 16, 20, "units", "Height of a standing body"),
    CROUCH_HEIGHT(11, 9, 13, "units", "Height of a crouching body"),
    ROLL_HEIGHT(7, 5, 9, "units", "Height of a rolling, sliding or falling body"),
    LYING_HEIGHT(4, 3, 5, "units", "Height of a lying body"),
    LYING_REACH(9, 7, 11, "units", "How far a lying or thrown body reaches from its pelvis to its head or feet"),
    RUN_SPEED(60, 45, 75, "units/s", "Speed of a forward run without its animation"),
    SIDESTEP_SPEED(42, 30, 55, "units/s", "Speed sideways and backwards without their animations"),
    WALK_SPEED(15, 10, 22, "units/s", "Walking speed"),
    RUN_START_FRAMES(6, 3, 12, "frames", "Time to start or stop running, without its animation"),
    RUN_START_TRAVEL(3, 1, 6, "units", "Travel while starting or stopping, without its animation"),
    CROUCH_STEP_FRAMES(6, 3, 12, "frames", "Time for one step into or out of a crouch, without its animation"),
    TAKE_OFF_FRAMES(6, 3, 10, "frames", "Time to leave the ground in a jump"),
    LANDING_FRAMES(6, 1, 12, "frames", "Time lost in landing from a jump, without its animation"),
    FLINCH_FRAMES(20, 12, 30, "frames", "Length of a flinch without its animation"),
    FALL_FRAMES(40, 30, 60, "frames", "Length of a knockdown without its animation"),
    GET_UP_FRAMES(35, 25, 55, "frames", "Time to get up without its animation"),

    // Senses
    PELVIS_HEIGHT(
            9, 8, 10, "units", "Height of a standing body's pelvis without its animation, which sight and aim go by"),
    EYE_HEIGHT(15, 14, 17, "units", "Height of a standing body's eyes"),
    UNAWARE_FACING(0, 0, 180, "degrees", "How far an unaware fighter is turned away from the enemy at the start"),
    STARTLE_FRAMES(45, 30, 75, "frames", "Length of the startle animation"),
    CLOAK_FRAMES(
            1800,
            600,
            3600,
            "frames",
            "Length of the invisibility of a character whose Invisibility/Use is 1; any other value is taken as frames"),
    CLOAK_HEAD_START(0, 0, 90, "frames", "How long a cloak has been on when a fight starts; after 90 nobody sees it"),
    MELEE_SOUND_RADIUS(
            120,
            60,
            200,
            "units",
            "How far a blow of under 10 damage is heard; a heavier one carries up to twice as far"),

    PROVOKED_FRAMES(60, 1, 120, "frames", "How long an AI fights back at a shooter whom it has not seen"),

    // Gunplay
    MUZZLE_HEIGHT(13, 11, 15, "units", "Height at which shots leave a standing body"),
    SHOT_BODY_RADIUS(2, 1.5, 3, "units", "Radius of a body for shots, which the game tests against its posed parts"),
    SHOT_SPHERE_MARGIN(1, 0, 2, "units", "How much wider a body is for a shot that has a CollisionRadius"),
    RELOAD_FRAMES(60, 30, 100, "frames", "Time until a reload fills the gun, without its animation"),
    GIVE_UP_EMPTY_GUN(
            1,
            0,
            1,
            "0 or 1",
            "Whether an AI with clips but no reload animation fights on as if unarmed, or else keeps pulling the trigger"),
    AUTO_RELEASE_AT_ONCE(
            0, 0, 1, "0 or 1", "Whether AutoRelease lets go right after the shot, or else as the shot delay ends"),
    SHOTS_PASS_WALLS(
            1,
            0,
            1,
            "0 or 1",
            "Whether a particle that neither dies, sticks nor bounces at a wall flies through it, or else stops there"),
    SHOT_SPEED(1200, 600, 2400, "units/s", "Speed of a straight shot whose particles were not supplied"),
    SHOT_DAMAGE(10, 5, 20, "hit points", "Damage of a shot whose particles were not supplied"),
    SPREAD_BODY_RADIUS(
            10, 7, 13, "units", "Radius that an AI gives itself when it looks for firing spreads and projectiles"),
    PATCHED_ENGINE(0, 0, 1, "0 or 1", "Whether AIs dodge projectiles, as they do only on patched engines"),
    PICKUP_FRAMES(40, 25, 60, "frames", "Time to stoop for a gun, without its animation"),
    DIVE_FRAMES(35, 25, 70, "frames", "Length of a dive for a gun, and of Mutant Muro's leap back"),
    CONSOLE_FRAMES(60, 40, 120, "frames", "Time to use an alarm console, without its animation"),
    ZIGZAG_FRAMES(45, 30, 90, "frames", "Time between the turns of a zigzagging target"),
    TARGET_SPEED(60, 45, 75, "units/s", "Speed of a moving target on the firing range"),
    CROSSING_DISTANCE(100, 50, 200, "units", "Distance of the standard crossing target, if the weapon fires there"),

    // The player
    SPRINT_SPEED(80, 65, 100, "units/s", "Speed of the player's sprint without its animation"),
    HYPO_SHARE(25, 15, 50, "%", "How much of the player's full health a hypo gives"),
    OVERPOWER_BASE(1, 1, 1.5, "factor", "Strength of a player with HasDaodanPowers just above full health"),
    OVERPOWER_TOP(1.5, 1.2, 2.5, "factor", "Strength of that player at twice full health"),

    // Bosses
    BOSS_SHIELD(0, 0, 1, "0 or 1", "Whether a level script has switched the boss shield on"),
    FIREBALL_FRAMES(60, 40, 90, "frames", "Time that a super ninja takes to throw a fireball, without its animation"),
    FIREBALL_SPEED(120, 80, 180, "units/s", "Speed of that fireball"),
    FIREBALL_TURN(45, 20, 90, "degrees/s", "How fast that fireball turns after its target"),
    FIREBALL_DAMAGE(30, 15, 50, "hit points", "Damage of that fireball"),
    TELEPORT_DISTANCE(
            200,
            100,
            300,
            "units",
            "How far in front of its enemy the level has a flag for a hurt super ninja; 0 for none"),
    LIGHTNING_DAMAGE(5, 2, 10, "hit points", "Damage of each second of Mutant Muro's lightning"),

    // Melee
    ONE_HIT_PER_ANIMATION(1, 0, 1, "switch", "Whether an animation with several blows hits a victim only once"),
    RUN_IN_ALONG_FACING(
            0,
            0,
            1,
            "0 or 1",
            "Whether an AI that is off its aim in a run-in moves the way that it faces, or else towards its aim"),
    BLOW_HALF_ANGLE(30, 20, 45, "degrees", "How far to either side a blow without extents lands"),
    KNOCKBACK(2, 1, 4, "units", "Push of a blow without its animation"),
    KNOCKDOWN_KNOCKBACK(8, 4, 14, "units", "Push of a blow that knocks down, without its animation"),
    THROW_RANGE(10, 8, 13, "units", "Range of a throw without its animation"),
    RUNNING_THROW_RANGE(14, 11, 18, "units", "Range of a running throw without its animation"),
    THROW_FRAMES(70, 50, 100, "frames", "Length of a throw without its animation"),
    THROW_DAMAGE_FRAME(45, 30, 60, "frames", "When a throw without its animation hurts"),
    THROW_DAMAGE(15, 10, 25, "hit points", "Damage of a throw without its animation"),
    THROW_TRAVEL(15, 8, 25, "units", "How far a throw without its animation carries the victim"),
    DISARM_FRAME(25, 10, 45, "frames", "When a disarm without its animation takes the gun"),
    ROLL_FRAMES(35, 25, 50, "frames", "Length of a roll or slide without its animation"),
    ROLL_TRAVEL(20, 14, 30, "units", "Travel of a roll or slide without its animation"),
    HOP_TRAVEL(25, 15, 35, "units", "Travel of an evasive jump"),
    STALL_FRAMES(
            20,
            10,
            40,
            "frames",
            "Length of the idle loop without its animation, which ends the wait for an attack that no input produces"),
    DEFENCE_RADIUS(4, 3, 6, "units", "Radius, with hands and feet, that an AI gives itself when it judges an attack"),
    PLANNING_RADIUS(2, 1, 3, "units", "Radius that an AI gives an upright target when it plans an attack");

    private final double defaultValue;
    private final double low;
    private final double high;
    private final String unit;
    private final String meaning;

    Assumption(double defaultValue, double low, double high, String unit, String meaning) {
        this.defaultValue = defaultValue;
        this.low = low;
        this.high = high;
        this.unit = unit;
        this.meaning = meaning;
    }

    public String key() {
        return EnglishWords.key(this);
    }

    AssumedValue byDefault() {
        return new AssumedValue(key(), defaultValue, defaultValue, low, high, unit, meaning);
    }
}
