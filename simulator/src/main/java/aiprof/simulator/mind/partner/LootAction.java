package aiprof.simulator.mind.partner;

import org.jspecify.annotations.Nullable;

/** Takes items from the floor and from dead fighters, the best first. */
final class LootAction implements ActionExecutor {
    private static final double WITHIN_REACH = 8;
    private static final int FRAMES_PER_ITEM = 40;

    private final PartnerContext partnerContext;
    private LootableItems.@Nullable Prize wanted;
    private int stoopedFrames;

    LootAction(PartnerContext partnerContext) {
        this.partnerContext = partnerContext;
    }

    @Override
    public String obstacle(boolean running) {
        wanted = partnerContext.lootableItems.best(partnerContext);
        return wanted == null ? "there is nothing to loot" : POSSIBLE;
    }

    @Override
    public void start() {
        stoopedFrames = 0;
    }

    @Override
    public void act() {
        if (wanted == null || !partnerContext.lootableItems.isThereToTake(wanted)) {
            return;
        }
        if (partnerContext.partnerMovement.distanceTo(wanted.x(), wanted.z()) > WITHIN_REACH) {
            partnerContext.partnerMovement.goTo(wanted.x(), wanted.z());
            return;
        }
        partnerContext.body.locomotion().crouch();
        if (++stoopedFrames >= FRAMES_PER_ITEM) {
            stoopedFrames = 0;
            partnerContext.lootableItems.take(wanted, partnerContext);
        }
    }
}
