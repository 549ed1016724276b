package aiprof.simulator.world;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.Stance;
import aiprof.simulator.world.assumption.Assumption;

/**
 * Turns, runs, crouches and jumps as a mind orders. An order lasts one frame and is ignored while the body cannot act
 * on it. Without one, the body stops. Directions are world vectors of any length.
 */
public final class Locomotion {
    private static final double TURN_DEGREES = 3.6;
    private static final double AT_A_RUN = -1;
    private static final double UNIT_TOLERANCE = 1e-12;

    private enum Order {
        STAND,
        MOVE,
        CROUCH,
        JUMP
    }

    private final Body body;
    private final RunningGait[] gaits;
    private final JumpArc jump;
    private final AnimationClip crouchStep;
    private final double turnCosine;
    private final double turnSine;
    private final double calmTurnCosine;
    private final double calmTurnSine;

    private Order order = Order.STAND;
    private double orderX;
    private double orderZ;
    private double orderSpeed;
    private boolean turning;
    private boolean calm;
    private double turnX;
    private double turnZ;

    private int changeFrames;
    private int airFrames;
    private int heldFrames;
    private boolean airborne;
    private double carryX;
    private double carryZ;

    Locomotion(Body body, BodySpec bodySpec) {
        this.body = body;
        gaits = bodySpec.movements().gaits().toArray(RunningGait[]::new);
        jump = bodySpec.jump();
        crouchStep = bodySpec.movements().crouchStep();
        double degrees = SimMath.clamp(TURN_DEGREES * bodySpec.traits().rotationSpeed(), 0, 180);
        turnCosine = SimMath.cosDegrees(degrees);
        turnSine = SimMath.sinDegrees(degrees);
        calmTurnCosine = SimMath.cosDegrees(degrees / 2);
        calmTurnSine = SimMath.sinDegrees(degrees / 2);
    }

    public void turnTowards(double x, double z) {
        turning = true;
        calm = false;
        turnX = x;
        turnZ = z;
    }

    /** Turns at half the usual rate. */
    public void turnCalmlyTowards(double x, double z) {
        turnTowards(x, z);
        calm = true;
    }

    /** Runs without turning: forwards, sideways or backwards, whichever the direction is nearest to. */
    public void run(double x, double z) {
        give(Order.MOVE, x, z, AT_A_RUN);
    }

    public void walk(double x, double z) {
        move(x, z, body.fight().assumptions().use(Assumption.WALK_SPEED) / SimMath.FRAMES_PER_SECOND);
    }

    /** Moves at exactly this many units per frame, with no start-up phase. */
    public void move(double x, double z, double speed) {
        give(Order.MOVE, x, z, SimMath.clamp(speed, 0, HitReactionResolver.LARGEST_PUSH));
    }

    public void crouch() {
        order = Order.CROUCH;
    }

    /** Jumps, covering this many units of floor a frame. One order is enough for the whole jump, with the key held. */
    public void jump(double x, double z, double speed) {
        give(Order.JUMP, x, z, SimMath.clamp(speed, 0, HitReactionResolver.LARGEST_PUSH));
    }

    public boolean isAirborne() {
        return airborne;
    }

    /** Lets go of the jump key, which keeps the jump lower. */
    public void releaseJump() {
        heldFrames = Math.min(heldFrames, airFrames - 1);
    }

    /** The height of the feet so many frames from now, in the jump that is under way; 0 once they have landed. */
    public double heightIn(int frames) {
        return jump.heightAfter(airFrames + frames, heldFrames);
    }

    /** The frames left in a run's start or stop, a crouch transition or a take-off. */
    public int framesToSettle() {
        return changeFrames;
    }

    private void give(Order kind, double x, double z, double speed) {
        double squared = x * x + z * z;
        boolean aimed = squared > 0 && squared < Double.POSITIVE_INFINITY;
        order = aimed || kind == Order.JUMP ? kind : Order.STAND;
        double scale = Math.abs(squared - 1) < UNIT_TOLERANCE ? 1 : 1 / Math.sqrt(squared);
        orderX = aimed ? x * scale : 0;
        orderZ = aimed ? z * scale : 0;
        orderSpeed = aimed ? speed : 0;
    }

    void reset() {
        airborne = false;
        interrupt();
        forgetOrders();
    }

    /** Called when an animation takes control of the body. */
    void interrupt() {
        changeFrames = 0;
    }

    void forgetOrders() {
        order = Order.STAND;
        turning = false;
    }

    void turn() {
        if (turning) {
            body.turn(turnX, turnZ, calm ? calmTurnCosine : turnCosine, calm ? calmTurnSine : turnSine);
        }
    }

    /** Carries out the order on the ground. */
    void step(boolean mayTravel) {
        Stance stance = body.stance;
        if (stance.isJumping()) {
            if (--changeFrames <= 0) {
                leap(carryX, carryZ);
            }
        } else if (order == Order.CROUCH || stance.isCrouching()) {
            stepCrouch(stance);
        } else if (order == Order.MOVE && mayTravel) {
            stepRun(stance);
        } else if (order == Order.JUMP && mayTravel) {
            takeOff();
        } else if (stance != Stance.STAND || changeFrames > 0) {
            stepStop(stance);
        }
    }

    private void stepCrouch(Stance stance) {
        boolean down = order == Order.CROUCH;
        if (stance == Stance.CROUCH_START) {
            if (--changeFrames <= 0) {
                body.stance = down ? Stance.CROUCH : Stance.STAND;
                changeFrames = 0;
            }
        } else if (stance != Stance.CROUCH || !down) {
            crouchStep.usedAssumptions().rely();
            body.stance = Stance.CROUCH_START;
            changeFrames = crouchStep.frames();
        }
    }

    private void stepRun(Stance stance) {
        BodySide side = BodySide.nearest(body.leftPart(orderX, orderZ), body.forwardPart(orderX, orderZ));
        double speed = orderSpeed;
        if (speed == AT_A_RUN) {
            RunningGait gait = gaits[side.ordinal()];
            gait.premises().rely();
            if (stance == Stance.STAND) {
                changeFrames = gait.startFrames();
            }
            speed = changeFrames > 0 && gait.startFrames() > 0 ? gait.startTravel() / gait.startFrames() : gait.speed();
            changeFrames = Math.max(0, changeFrames - 1);
        } else {
            changeFrames = 0;
        }
        body.stance = changeFrames > 0 ? Stance.startingToRun(side) : Stance.running(side);
        body.travel(orderX * speed, orderZ * speed);
    }

    private void stepStop(Stance stance) {
        BodySide side = stance.heading();
        if (side != null) {
            RunningGait gait = gaits[side.ordinal()];
            gait.premises().rely();
            changeFrames = stance.isRunning() ? gait.stopFrames() : 0;
            double speed = gait.stopTravel() / Math.max(1, changeFrames);
            carryX = body.worldX(side.left(), side.forward()) * speed;
            carryZ = body.worldZ(side.left(), side.forward()) * speed;
            body.stance = Stance.STAND;
        }
        if (changeFrames > 0) {
            changeFrames--;
            body.travel(carryX, carryZ);
        }
    }

    private void takeOff() {
        body.stance = orderSpeed == 0
                ? Stance.JUMP_UP
                : Stance.jumping(BodySide.nearest(body.leftPart(orderX, orderZ), body.forwardPart(orderX, orderZ)));
        changeFrames = body.fight().assumptions().useWhole(Assumption.TAKE_OFF_FRAMES);
        carryX = orderX * orderSpeed;
        carryZ = orderZ * orderSpeed;
    }

    void leap(double speedX, double speedZ) {
        airborne = true;
        airFrames = 0;
        heldFrames = JumpArc.HELD;
        changeFrames = 0;
        carryX = speedX;
        carryZ = speedZ;
    }

    /** Advances a jump by one frame. Returns whether the body has landed. */
    boolean fly() {
        body.travel(carryX, carryZ);
        double height = heightIn(1);
        airFrames++;
        body.velocityY = height - body.y;
        body.y = height;
        airborne = height > 0;
        return !airborne;
    }
}
