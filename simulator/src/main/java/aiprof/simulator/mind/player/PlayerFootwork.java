package aiprof.simulator.mind.player;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.profile.game.ManeuverType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.terrain.Vec2;
import java.util.Objects;

/** Where a player goes in a fist fight. */
final class PlayerFootwork {
    /** Within this it keeps its face to the enemy. */
    private static final double SQUARING_UP = 30;

    /** How far it veers from the straight line to spoil a gunman's aim, for each unit forwards. */
    private static final double VEER = 0.9;

    private static final double FREE_FLOOR = 12;
    private static final double CROWDING = 25;
    private static final double CHARGING_WITHIN = 60;
    private static final double FLANK_COSINE = SimMath.cosDegrees(40);

    private static final ManeuverType[] GET_UPS = {
        ManeuverType.GetUpForward, ManeuverType.GetUpBackward, ManeuverType.GetUpRollLeft, ManeuverType.GetUpRollRight
    };

    private final PlayerMind mind;
    private final Body body;
    private final Vec2 way = new Vec2();

    PlayerFootwork(PlayerMind mind) {
        this.mind = mind;
        body = mind.body;
    }

    /** Runs at an enemy, to arrive with it on one side. */
    void approach(Body enemy, BodySide side) {
        double apartX = enemy.x() - body.x();
        double apartZ = enemy.z() - body.z();
        boolean near = body.distanceTo(enemy) <= SQUARING_UP;
        int veer = !near && mind.gunSimulation.gun(enemy).isUsable() ? mind.movement.sidestep() : 0;
        way.setDirection(apartX + veer * VEER * apartZ, apartZ - veer * VEER * apartX);
        if (veer != 0 && mind.canWalkTo(enemy.x(), enemy.z()) && mind.hasRoom(way.x, way.z, FREE_FLOOR)) {
            body.locomotion().turnTowards(way.x, way.z);
            mind.controls.sprint(way.x, way.z);
        } else if (near && mind.canWalkTo(enemy.x(), enemy.z())) {
            mind.controls.turnSideTo(side, enemy);
            body.locomotion().run(way.x, way.z);
        } else {
            mind.movement.goTo(enemy.x(), enemy.z());
        }
    }

    /** Steps round an enemy, towards its back or its front. */
    void circle(Body enemy, boolean toItsBack) {
        double apartX = enemy.x() - body.x();
        double apartZ = enemy.z() - body.z();
        int turn = (enemy.forwardPart(apartZ, -apartX) < 0) == toItsBack ? 1 : -1;
        mind.turnTo(enemy.x(), enemy.z());
        step(turn * apartZ, -turn * apartX);
    }

    /** Backs away from a second enemy that has come round its side. Returns whether it does. */
    boolean keepsInFront(Body enemy) {
        double distance = body.distanceTo(enemy);
        for (int place = 0; place < mind.fight.size(); place++) {
            Body other = mind.fight.seated(place);
            double apart = body.distanceTo(other);
            if (other.side() == enemy.side()
                    && other.isAlive()
                    && !other.isDown()
                    && apart < CROWDING
                    && apart * distance > 0) {
                double otherX = (other.x() - body.x()) / apart;
                double otherZ = (other.z() - body.z()) / apart;
                double enemyX = (enemy.x() - body.x()) / distance;
                double enemyZ = (enemy.z() - body.z()) / distance;
                if (otherX * enemyX + otherZ * enemyZ < FLANK_COSINE) {
                    return step(-otherX - enemyX, -otherZ - enemyZ);
                }
            }
        }
        return false;
    }

    /** The enemy to deal with first: the nearest within fighting distance, but one on its feet before one that is down. */
    Body mostPressing(Body chosen) {
        Body pressing = chosen;
        for (int place = 0; place < mind.fight.size(); place++) {
            Body other = mind.fight.seated(place);
            if (other != pressing && isNear(other) && urgency(other) > urgency(pressing) && body.canGetAt(other)) {
                pressing = other;
            }
        }
        return pressing;
    }

    /** Whether an enemy other than this one is within fighting distance. */
    boolean isCrowded(Body enemy) {
        for (int place = 0; place < mind.fight.size(); place++) {
            Body other = mind.fight.seated(place);
            if (other != enemy && isNear(other)) {
                return true;
            }
        }
        return false;
    }

    /** Whether an enemy is about to arrive, so that there is no need to run into its attack. */
    boolean isCharging(Body enemy) {
        return enemy.stance().heading() == BodySide.FRONT
                && body.distanceTo(enemy) < CHARGING_WITHIN
                && enemy.forwardPart(body.x() - enemy.x(), body.z() - enemy.z())
                        > FLANK_COSINE * body.distanceTo(enemy);
    }

    /** Gets up in the way that ends farthest from the enemies. Without this, a lying body gets up forwards. */
    void getUpAway() {
        ManeuverType best = null;
        double farthest = -1;
        for (ManeuverType way : GET_UPS) {
            AnimationClip clip = mind.moves.moveSet().clip(way);
            double room = clip == null ? -1 : roomAfter(clip);
            if (room > farthest) {
                farthest = room;
                best = way;
            }
        }
        if (best != null && mind.moves.isReady()) {
            mind.moves.play(best, Objects.requireNonNull(mind.moves.moveSet().clip(best)), BodyActivity.GETTING_UP, 0);
        }
    }

    /** The distance to the nearest enemy at the end of a clip; -1 if the way there is not safe. */
    private double roomAfter(AnimationClip clip) {
        double left = clip.leftAfter(clip.frames());
        double forward = clip.forwardAfter(clip.frames());
        double x = body.x() + body.worldX(left, forward);
        double z = body.z() + body.worldZ(left, forward);
        double room = mind.canWalkTo(x, z) ? Double.POSITIVE_INFINITY : -1;
        for (int place = 0; place < mind.fight.size(); place++) {
            Body other = mind.fight.seated(place);
            if (other.side() != body.side() && other.isAlive()) {
                room = Math.min(room, Vec2.length(other.x() - x, other.z() - z));
            }
        }
        return room;
    }

    private boolean isNear(Body other) {
        return other.side() != body.side()
                && other.isAlive()
                && !other.isHidden()
                && body.distanceTo(other) < SQUARING_UP;
    }

    /** One in front counts as nearer than one behind, since turning takes time. */
    private double urgency(Body enemy) {
        return body.forwardPart(enemy.x() - body.x(), enemy.z() - body.z()) / 2
                - body.distanceTo(enemy)
                - (enemy.isDown() ? SQUARING_UP : 0);
    }

    /** Runs along a direction without turning, if there is room. Returns whether it does. */
    boolean step(double alongX, double alongZ) {
        way.setDirection(alongX, alongZ);
        boolean room = mind.hasRoom(way.x, way.z, FREE_FLOOR);
        if (room) {
            body.locomotion().run(way.x, way.z);
        }
        return room;
    }
}
