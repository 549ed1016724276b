package aiprof.simulator.mind.partner;

import org.jspecify.annotations.Nullable;

/** Takes items from the floor and from dead fighters, the best first. */
final class LootAction implements PartnerActionExecutor {
    private static final double WITHIN_REACH = 8;
    private static final int FRAMES_PER_ITEM = 40;

    private final PartnerMind mind;
    private LootableItems.@Nullable Prize wanted;
    private int stoopedFrames;

    LootAction(PartnerMind mind) {
        this.mind = mind;
    }

    @Override
    public String obstacle(boolean running) {
        wanted = mind.lootableItems.best(mind);
        return wanted == null ? "there is nothing to loot" : POSSIBLE;
    }

    @Override
    public void start() {
        stoopedFrames = 0;
    }

    @Override
    public void act() {
        if (wanted == null || !mind.lootableItems.isThereToTake(wanted)) {
            return;
        }
        if (mind.distanceTo(wanted.x(), wanted.z()) > WITHIN_REACH) {
            mind.movement.goTo(wanted.x(), wanted.z());
            return;
        }
        mind.body.locomotion().crouch();
        if (++stoopedFrames >= FRAMES_PER_ITEM) {
            stoopedFrames = 0;
            mind.lootableItems.take(wanted, mind);
        }
    }
}
