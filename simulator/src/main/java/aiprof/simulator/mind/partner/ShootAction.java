package aiprof.simulator.mind.partner;

/** Fires at a visible enemy, strafing if the partner's file says so. */
final class ShootAction implements ActionExecutor {
    private final PartnerContext partnerContext;

    ShootAction(PartnerContext partnerContext) {
        this.partnerContext = partnerContext;
    }

    /** Why it cannot hit its enemy from where it stands. */
    static String obstacleToFire(PartnerContext partnerContext) {
        KnownFighter enemy = partnerContext.enemy();
        if (!partnerContext.partnerShooter.reaches(partnerContext.partnerMovement.distanceTo(enemy))) {
            return "the enemy is out of range";
        }
        if (!partnerContext.partnerShooter.hasLineOfFire(partnerContext.body.x(), partnerContext.body.z(), enemy)) {
            return "it has no line of fire";
        }
        return partnerContext.partnerShooter.isClearOfAllies(enemy.x(), enemy.z()) ? POSSIBLE : "an ally is in the way";
    }

    /** Faces the enemy, and fires if it can. */
    static void coverTheEnemy(PartnerContext partnerContext) {
        KnownFighter enemy = partnerContext.enemy();
        partnerContext.partnerMovement.turnTo(enemy.x(), enemy.z());
        if (enemy.isVisible()) {
            boolean clear = partnerContext.partnerShooter.hasLineOfFire(
                    partnerContext.body.x(), partnerContext.body.z(), enemy);
            partnerContext.partnerShooter.shootAt(
                    enemy.body,
                    partnerContext.partnerPerception.isScoped(),
                    clear && partnerContext.partnerPerception.hasReactedTo(enemy));
        }
    }

    @Override
    public String obstacle(boolean running) {
        return obstacleToFire(partnerContext);
    }

    @Override
    public void act() {
        partnerContext.partnerMovement.strafe(partnerContext.enemy());
        coverTheEnemy(partnerContext);
    }
}
