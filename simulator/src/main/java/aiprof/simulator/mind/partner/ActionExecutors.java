package aiprof.simulator.mind.partner;

import aiprof.model.profile.partner.PartnerActionType;

/** Creates the executor for each kind of action. */
final class ActionExecutors {
    private ActionExecutors() {}

    public static ActionExecutor of(PartnerActionType type, PartnerContext partnerContext) {
        return switch (type) {
            case Escape -> new EscapeDangerAction(partnerContext);
            case Reload -> new ReloadAction(partnerContext);
            case Shoot -> new ShootAction(partnerContext);
            case Snipe -> new SnipeAction(partnerContext);
            case Suppress -> new SuppressiveFireAction(partnerContext);
            case Hide -> new UseCoverAction(partnerContext, false);
            case TakeCover -> new UseCoverAction(partnerContext, true);
            case TakePosition -> new TakePositionAction(partnerContext);
            case Strike -> new MeleeAction(partnerContext);
            case Chase -> new FollowAction(partnerContext);
            case Search -> new WanderAction(partnerContext, true);
            case Roam -> new WanderAction(partnerContext, false);
            case Flee -> new FleeAction(partnerContext);
            case Answer -> new AnswerCallAction(partnerContext);
            case PickUp -> new PickUpGunAction(partnerContext);
            case Loot -> new LootAction(partnerContext);
            case Return -> new GoHomeAction(partnerContext);
            case Wait -> () -> watch(partnerContext);
        };
    }

    private static void watch(PartnerContext partnerContext) {
        KnownFighter enemy = partnerContext.partnerRelations.target();
        if (enemy != null) {
            partnerContext.partnerMovement.turnTo(enemy.x(), enemy.z());
        }
    }
}
