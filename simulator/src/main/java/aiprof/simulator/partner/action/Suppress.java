package aiprof.simulator.partner.action;

import aiprof.simulator.core.Body;
import aiprof.simulator.events.Deed;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;

/** Fires at the cover that an enemy went behind. */
final class Suppress implements Behaviour {
    /** Its shots must land at least this near to where the enemy was. */
    private static final double NEAR = 25;

    private final Self self;

    Suppress(Self self) {
        this.self = self;
    }

    @Override
    public String obstacle(boolean running) {
        Acquaintance enemy = self.enemy();
        if (!enemy.wasSighted()) {
            return "it has not seen the enemy yet";
        }
        Body body = self.body;
        double height = self.anatomy.eyeY(body);
        double share = self.fight.terrain().clearShare(body.x(), height, body.z(), enemy.x(), height, enemy.z());
        return enemy.isTrailCold() || (1 - share) * self.walker.distanceTo(enemy) > NEAR
                ? "it has no line of fire to the enemy's cover"
                : POSSIBLE;
    }

    @Override
    public void start() {
        self.did(Deed.SUPPRESSED, self.enemy().body);
    }

    @Override
    public void act() {
        self.gunhand.suppress(self.enemy());
    }
}
