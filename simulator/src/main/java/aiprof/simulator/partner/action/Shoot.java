package aiprof.simulator.partner.action;

import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;

/** Fires at a visible enemy, strafing if the partner's file says so. */
final class Shoot implements Behaviour {
    private final Self self;

    Shoot(Self self) {
        this.self = self;
    }

    /** Why it cannot hit its enemy from where it stands. */
    static String obstacleToFire(Self self) {
        Acquaintance enemy = self.enemy();
        if (!self.gunhand.reaches(self.walker.distanceTo(enemy))) {
            return "the enemy is out of range";
        }
        if (!self.gunhand.hasLineOfFire(self.body.x(), self.body.z(), enemy)) {
            return "it has no line of fire";
        }
        return self.gunhand.isClearOfAllies(enemy.x(), enemy.z()) ? POSSIBLE : "an ally is in the way";
    }

    /** Faces the enemy, and fires if it can. */
    static void coverTheEnemy(Self self) {
        Acquaintance enemy = self.enemy();
        self.walker.turnTo(enemy.x(), enemy.z());
        if (enemy.isVisible()) {
            boolean clear = self.gunhand.hasLineOfFire(self.body.x(), self.body.z(), enemy);
            self.gunhand.shootAt(enemy.body, self.lookout.isScoped(), clear && self.lookout.hasReactedTo(enemy));
        }
    }

    @Override
    public String obstacle(boolean running) {
        return obstacleToFire(self);
    }

    @Override
    public void act() {
        self.walker.strafe(self.enemy());
        coverTheEnemy(self);
    }
}
