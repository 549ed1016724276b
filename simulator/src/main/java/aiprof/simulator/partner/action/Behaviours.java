package aiprof.simulator.partner.action;

import aiprof.model.profile.partner.ActionType;
import aiprof.simulator.moves.Strike;
import aiprof.simulator.oni.duty.Chase;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;

/** Creates the executor for each kind of action. */
public final class Behaviours {
    private Behaviours() {}

    public static Behaviour of(ActionType type, Self self) {
        return switch (type) {
            case Escape -> new Escape(self);
            case Reload -> new Reload(self);
            case Shoot -> new Shoot(self);
            case Snipe -> new Snipe(self);
            case Suppress -> new Suppress(self);
            case Hide -> new UseCover(self, false);
            case TakeCover -> new UseCover(self, true);
            case TakePosition -> new TakePosition(self);
            case Strike -> new Fisticuffs(self);
            case Chase -> new Follow(self);
            case Search -> new Wander(self, true);
            case Roam -> new Wander(self, false);
            case Flee -> new Flee(self);
            case Answer -> new Answer(self);
            case PickUp -> new PickUp(self);
            case Loot -> new Loot(self);
            case Return -> new GoHome(self);
            case Wait -> () -> watch(self);
        };
    }

    private static void watch(Self self) {
        Acquaintance enemy = self.loyalties.target();
        if (enemy != null) {
            self.walker.turnTo(enemy.x(), enemy.z());
        }
    }
}
