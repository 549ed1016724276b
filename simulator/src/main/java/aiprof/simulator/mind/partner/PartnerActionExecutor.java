package aiprof.simulator.mind.partner;

import aiprof.model.profile.partner.PartnerActionType;

/** Executes one action of one partner. It is queried and run only while its type's preconditions hold. */
public interface PartnerActionExecutor {
    /** What {@link #obstacle} gives when there is none. */
    String POSSIBLE = "";

    static PartnerActionExecutor of(PartnerActionType type, PartnerMind mind) {
        return switch (type) {
            case Escape -> new EscapeDangerAction(mind);
            case Reload -> new ReloadAction(mind);
            case Shoot -> new ShootAction(mind, false);
            case Snipe -> new ShootAction(mind, true);
            case Suppress -> new SuppressiveFireAction(mind);
            case Hide -> new UseCoverAction(mind, false);
            case TakeCover -> new UseCoverAction(mind, true);
            case TakePosition -> new TakePositionAction(mind);
            case Strike -> new MeleeAction(mind);
            case Chase -> new FollowAction(mind);
            case Search -> new WanderAction(mind, true);
            case Roam -> new WanderAction(mind, false);
            case Flee -> new FleeAction(mind);
            case Answer -> new AnswerCallAction(mind);
            case PickUp -> new PickUpGunAction(mind);
            case Loot -> new LootAction(mind);
            case Return -> new GoHomeAction(mind);
            case Wait -> () -> watch(mind);
        };
    }

    /** An action that is never possible, for the reason given. */
    static PartnerActionExecutor ruledOut(String reason) {
        return new PartnerActionExecutor() {
            @Override
            public String obstacle(boolean running) {
                return reason;
            }

            @Override
            public void act() {
                throw new IllegalStateException(reason);
            }
        };
    }

    private static void watch(PartnerMind mind) {
        PartnerFighterMemory enemy = mind.relations.target();
        if (enemy != null) {
            mind.turnTo(enemy.x(), enemy.z());
        }
    }

    /**
     * Why the action cannot run now. Must not change the fight or draw random numbers, as a replay calls it more often
     * than a batch.
     */
    default String obstacle(boolean running) {
        return POSSIBLE;
    }

    /** Called when this action replaces another, just after it was found possible. */
    default void start() {}

    /** Gives this frame's orders. */
    void act();

    default void stop() {}
}
