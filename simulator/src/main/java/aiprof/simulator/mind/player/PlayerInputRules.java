package aiprof.simulator.mind.player;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.ThrowType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.AnimationPlayback;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.RunningGait;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.moves.ClassMoveSet;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.terrain.Vec2;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the game makes of the player's input (evidence: engine). It holds the rules, and none of the skill. */
final class PlayerInputRules {
    /** A press is kept if no more than this is left of an animation that cannot be cancelled. */
    static final int PRESS_FRAMES = 8;

    private static final double SNAP_RANGE = 40;
    private static final double AHEAD_COSINE = SimMath.cosDegrees(45);

    /** By the press that makes them, with the disarms first. */
    private static final Map<AttackType, List<ThrowType>> THROWS = Stream.of(ThrowType.values())
            .sorted(Comparator.comparing(toss -> !MeleeMoveMetadata.of(toss).disarms()))
            .collect(Collectors.groupingBy(
                    PlayerInputRules::pressFor, () -> new EnumMap<>(AttackType.class), Collectors.toList()));

    private final Body body;
    private final MeleeMovePlayer moves;
    private final Vec2 view = new Vec2();
    private @Nullable AttackType pressed;
    private int reelsAtPress;

    PlayerInputRules(MeleeMovePlayer moves, boolean blocks) {
        this.moves = moves;
        body = moves.body();
        moves.followPlayerRules(view, blocks);
    }

    /** The attack whose input becomes this throw when an enemy is in range. */
    static AttackType pressFor(ThrowType toss) {
        MeleeMoveMetadata move = MeleeMoveMetadata.of(toss);
        boolean kick = Objects.requireNonNull(move.animation()).name().endsWith("Kick");
        if (move.before() == Stance.STAND) {
            return kick ? AttackType.KF : AttackType.PF;
        }
        return kick ? AttackType.R_K : AttackType.R_P;
    }

    static BodySide sideOf(AttackType move) {
        return Objects.requireNonNullElse(MeleeMoveMetadata.of(move).direction(), BodySide.FRONT);
    }

    void reset() {
        pressed = null;
        view.set(body.facingX(), body.facingZ());
    }

    /** Turns the view at once. The body follows only as it is told to turn. */
    void lookAt(double x, double z) {
        if (x != body.x() || z != body.z()) {
            view.setDirection(x - body.x(), z - body.z());
        }
    }

    /** The frames before the body can take any input. */
    int busyFrames() {
        AnimationPlayback playback = body.playback();
        AnimationClip clip = playback.clip();
        return clip != null && body.activity() == BodyActivity.GETTING_UP
                ? clip.frames() - playback.played()
                : playback.lockedFrames();
    }

    /** Gives the input for an attack. Returns false if it comes too early, and is lost. */
    boolean press(AttackType move) {
        if (busyFrames() > PRESS_FRAMES) {
            return false;
        }
        pressed = move;
        reelsAtPress = body.playback().reels();
        carryOutPress();
        return true;
    }

    /** Whether a press is waiting for an animation or a pause to end. */
    boolean hasPress() {
        return pressed != null;
    }

    /** Starts the move that was pressed, as soon as the body can. */
    void carryOutPress() {
        AttackType move = pressed;
        if (move != null && (reelsAtPress != body.playback().reels() || start(move) || moves.isReady())) {
            pressed = null;
        }
    }

    /** Whether a press would become a throw now. */
    boolean wouldThrow(AttackType press) {
        return victimOf(press) != null;
    }

    private @Nullable Body victimOf(AttackType press) {
        Body victim = null;
        for (int place = 0; place < body.fight().size(); place++) {
            Body enemy = body.fight().seated(place);
            if (isEnemy(enemy)
                    && throwFor(press, enemy) != null
                    && (victim == null || body.distanceTo(enemy) < body.distanceTo(victim))) {
                victim = enemy;
            }
        }
        return victim;
    }

    private @Nullable ThrowType throwFor(AttackType press, Body enemy) {
        List<ThrowType> candidates = THROWS.getOrDefault(press, List.of());
        for (int index = 0; index < candidates.size(); index++) {
            if (moves.throwObstacle(MeleeMoveMetadata.of(candidates.get(index)), enemy) == null) {
                return candidates.get(index);
            }
        }
        return null;
    }

    /** Crouch with a direction: a roll, or in a run a slide the way that it runs. Returns whether one started. */
    boolean escape(BodySide side, Body attacker) {
        Stance stance = body.stance();
        return stance.isRunning()
                ? stance.heading() == side && moves.evade(ClassMoveSet.slideTo(side), attacker)
                : moves.evade(ClassMoveSet.rollTo(side), attacker);
    }

    /** Runs along a unit direction, at a sprint once it is running forwards. */
    void sprint(double x, double z) {
        if (body.stance() == Stance.RUN_FORWARD && body.forwardPart(x, z) > AHEAD_COSINE) {
            RunningGait gait = moves.moveSet().sprint();
            gait.premises().rely();
            body.locomotion().move(x, z, gait.speed());
        } else {
            body.locomotion().run(x, z);
        }
    }

    /** Orders the turn that puts an enemy on one side of the body. */
    void turnSideTo(BodySide side, Body enemy) {
        body.locomotion().turnTowards(facingX(side, enemy), facingZ(side, enemy));
    }

    /** Whether an enemy is within 45 degrees of one side of the body. */
    boolean hasOnSide(BodySide side, Body enemy) {
        return alignment(side, enemy) > AHEAD_COSINE;
    }

    private boolean start(AttackType press) {
        Body victim = victimOf(press);
        if (victim != null) {
            return moves.throwAt(Objects.requireNonNull(throwFor(press, victim)), victim);
        }
        AttackType move = moves.follows(MeleeMoveMetadata.of(press)) || !moves.isReady() ? press : openerFor(press);
        boolean started = moves.attack(move);
        if (started && !body.locomotion().isAirborne()) {
            snap(sideOf(move));
        }
        return started;
    }

    /** Once the combo is forgotten, its next button starts a new one. */
    private static AttackType openerFor(AttackType followUp) {
        return followUp.name().endsWith("P") ? AttackType.P : AttackType.K;
    }

    private void snap(BodySide side) {
        Body best = null;
        double nearest = 0;
        for (int place = 0; place < body.fight().size(); place++) {
            Body enemy = body.fight().seated(place);
            if (isEnemy(enemy) && body.distanceTo(enemy) <= SNAP_RANGE && alignment(side, enemy) > nearest) {
                nearest = alignment(side, enemy);
                best = enemy;
            }
        }
        if (best != null) {
            body.face(facingX(side, best), facingZ(side, best));
        }
    }

    private boolean isEnemy(Body other) {
        return other.side() != body.side() && other.isAlive();
    }

    /** The cosine of the angle between one side of the body and an enemy. */
    private double alignment(BodySide side, Body enemy) {
        double distance = body.distanceTo(enemy);
        return distance == 0 ? 1 : body.forwardPart(facingX(side, enemy), facingZ(side, enemy)) / distance;
    }

    private double facingX(BodySide side, Body enemy) {
        return side.forward() * (enemy.x() - body.x()) - side.left() * (enemy.z() - body.z());
    }

    private double facingZ(BodySide side, Body enemy) {
        return side.forward() * (enemy.z() - body.z()) + side.left() * (enemy.x() - body.x());
    }
}
