package aiprof.simulator.mind.partner;

/** Fires at a visible enemy, strafing if the partner's file says so. */
final class ShootAction implements ActionExecutor {
    private final PartnerMind mind;

    ShootAction(PartnerMind mind) {
        this.mind = mind;
    }

    /** Why it cannot hit its enemy from where it stands. */
    static String obstacleToFire(PartnerMind mind) {
        KnownFighter enemy = mind.enemy();
        if (!mind.shooter.reaches(mind.distanceTo(enemy))) {
            return "the enemy is out of range";
        }
        if (!mind.shooter.hasLineOfFire(mind.body.x(), mind.body.z(), enemy)) {
            return "it has no line of fire";
        }
        return mind.shooter.isClearOfAllies(enemy.x(), enemy.z()) ? POSSIBLE : "an ally is in the way";
    }

    /** Faces the enemy, and fires if it can. */
    static void coverTheEnemy(PartnerMind mind) {
        KnownFighter enemy = mind.enemy();
        mind.turnTo(enemy.x(), enemy.z());
        if (enemy.isVisible()) {
            boolean clear = mind.shooter.hasLineOfFire(mind.body.x(), mind.body.z(), enemy);
            mind.shooter.shootAt(enemy.body, mind.perception.isScoped(), clear && mind.perception.hasReactedTo(enemy));
        }
    }

    @Override
    public String obstacle(boolean running) {
        return obstacleToFire(mind);
    }

    @Override
    public void act() {
        mind.movement.strafe(mind.enemy());
        coverTheEnemy(mind);
    }
}
