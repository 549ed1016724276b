package aiprof.simulator.partner.action;

import aiprof.simulator.core.Body;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Firepower;
import aiprof.simulator.gun.Missile;
import aiprof.simulator.gun.Projectiles;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;
import aiprof.simulator.terrain.Point;

/** Runs from an explosive that is about to go off near it, and steps back from the brink of a drop. */
final class Escape implements Behaviour {
    private static final double BRINK = 10;
    private static final double STRIDE = 25;
    /** How far ahead it follows a projectile's course. */
    private static final double SECONDS_AHEAD = 1.5;

    private final Self self;
    private final boolean hasDrops;
    private final Firepower firepower = new Firepower();
    private final Point danger = new Point();
    private final Point place = new Point();
    private final Point refuge = new Point();

    Escape(Self self) {
        this.self = self;
        hasDrops = self.fight.terrain().plan().stream()
                .flatMap(plan -> plan.blocks().stream())
                .anyMatch(block -> !block.isSolid());
    }

    @Override
    public String obstacle(boolean running) {
        if (!seesExplosive() && !(hasDrops && isOnBrink())) {
            return "there is no danger";
        }
        double farthest = -1;
        for (int point = 0; point < Compass.POINTS; point++) {
            double apart = Compass.reach(self, point, STRIDE, place)
                    ? Point.length(place.x - danger.x, place.z - danger.z)
                    : -1;
            if (apart > farthest) {
                farthest = apart;
                refuge.set(place.x, place.z);
            }
        }
        return farthest < 0 ? "it has nowhere to run" : POSSIBLE;
    }

    @Override
    public void start() {
        self.did(Deed.RAN_FROM_DANGER);
    }

    @Override
    public void act() {
        self.walker.goTo(refuge.x, refuge.z);
        Acquaintance enemy = self.loyalties.target();
        if (enemy != null) {
            self.walker.turnTo(enemy.x(), enemy.z());
        }
    }

    private boolean seesExplosive() {
        Body body = self.body;
        Projectiles projectiles = self.armoury.projectiles();
        for (int index = 0; index < projectiles.size(); index++) {
            Missile missile = projectiles.get(index);
            double radius = missile.shooter() == body ? 0 : firepower.blastRadius(missile.kind());
            if (radius == 0) {
                continue;
            }
            Vec3 at = missile.position();
            Vec3 velocity = missile.velocity();
            double towards = (body.x() - at.x) * velocity.x + (body.z() - at.z) * velocity.z;
            double seconds =
                    Numbers.clamp(towards / (velocity.x * velocity.x + velocity.z * velocity.z), 0, SECONDS_AHEAD);
            danger.set(at.x + velocity.x * seconds, at.z + velocity.z * seconds);
            if (self.walker.distanceTo(danger.x, danger.z) < radius
                    && self.fight.terrain().canSee(body.x(), self.anatomy.eyeY(body), body.z(), at.x, at.y, at.z)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOnBrink() {
        for (int point = 0; point < Compass.POINTS; point++) {
            if (!Compass.reach(self, point, BRINK, danger)
                    && self.fight.terrain().isDrop(danger.x, danger.z)) {
                return true;
            }
        }
        return false;
    }
}
