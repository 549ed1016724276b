package aiprof.simulator.mind.partner;

import aiprof.model.profile.partner.ActionPrecondition;
import aiprof.model.profile.partner.ConsiderationInput;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.terrain.Vec2;

/** Reads consideration inputs and action preconditions. With no enemy, distances and times are at their maximum. */
final class ConsiderationReader {
    private static final int LUCK_FRAMES = 60;

    private final PartnerContext partnerContext;
    private double luck;
    private int luckEnds;

    ConsiderationReader(PartnerContext partnerContext) {
        this.partnerContext = partnerContext;
    }

    void reset() {
        luckEnds = 0;
    }

    void update() {
        if (partnerContext.now() >= luckEnds) {
            luckEnds = partnerContext.now() + LUCK_FRAMES;
            luck = 100 * partnerContext.body.randomStreams().fraction(RandomPurpose.PARTNER_CHOICE);
        }
    }

    boolean has(ActionPrecondition actionPrecondition) {
        KnownFighter enemy = partnerContext.partnerRelations.target();
        return switch (actionPrecondition) {
            case ENEMY -> enemy != null;
            case ENEMY_IN_SIGHT -> enemy != null && enemy.isVisible();
            case ENEMY_OUT_OF_SIGHT -> enemy != null && !enemy.isVisible();
            case GUN -> partnerContext.gun.weapon() != null;
            case ROUNDS -> partnerContext.gun.ammunition().rounds() > 0 && !partnerContext.gun.isReloading();
        };
    }

    double read(ConsiderationInput input, ScoredAction scoredAction) {
        int now = partnerContext.now();
        KnownFighter enemy = partnerContext.partnerRelations.target();
        double value =
                switch (input) {
                    case Health -> PartnerContext.healthPercent(partnerContext.body);
                    case Ammo -> ammoPercent();
                    case Odds -> partnerContext.partnerRelations.odds();
                    case Luck -> luck;
                    case SinceHurt ->
                        now - partnerContext.body.healthAndShields().lastHitFrame();
                    case Running -> scoredAction.framesRunning(now);
                    case SinceRun -> scoredAction.framesSinceRun(now);
                    case Armed -> yes(partnerContext.gun.isUsable());
                    case Distance ->
                        enemy == null ? SparringPartner.FARTHEST : partnerContext.partnerMovement.distanceTo(enemy);
                    case SinceSeen -> enemy == null ? SparringPartner.LONGEST : now - enemy.seenFrame();
                    case EnemyHealth -> enemy == null ? 0 : PartnerContext.healthPercent(enemy.body);
                    case EnemySpeed ->
                        enemy == null
                                ? 0
                                : SimMath.FRAMES_PER_SECOND
                                        * Vec2.length(enemy.body.velocityX(), enemy.body.velocityZ());
                    case EnemyArmed ->
                        yes(enemy != null
                                && partnerContext.gunSimulation.gun(enemy.body).isUsable());
                    case EnemyAware -> yes(enemy != null && enemy.isAware());
                    case EnemyDown -> yes(enemy != null && enemy.body.isDown());
                    case EnemyFleeing -> yes(enemy != null && enemy.isFleeing());
                };
        return Math.min(value, input.highest());
    }

    private double ammoPercent() {
        WeaponSpec weapon = partnerContext.gun.weapon();
        return weapon == null ? 0 : 100.0 * partnerContext.gun.ammunition().rounds() / Math.max(1, weapon.capacity());
    }

    private static double yes(boolean condition) {
        return condition ? 1 : 0;
    }
}
