package aiprof.simulator.mind.partner;

import aiprof.model.profile.partner.ConsiderationInput;
import aiprof.model.profile.partner.PartnerActionPrecondition;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.terrain.Vec2;

/** Reads consideration inputs and action preconditions. With no enemy, distances and times are at their maximum. */
final class ConsiderationInputEvaluator {
    private static final int LUCK_FRAMES = 60;

    private final PartnerMind mind;
    private double luck;
    private int luckEnds;

    ConsiderationInputEvaluator(PartnerMind mind) {
        this.mind = mind;
    }

    void reset() {
        luckEnds = 0;
    }

    void update() {
        if (mind.now() >= luckEnds) {
            luckEnds = mind.now() + LUCK_FRAMES;
            luck = 100 * mind.body.randomStreams().fraction(RandomPurpose.PARTNER_CHOICE);
        }
    }

    boolean has(PartnerActionPrecondition precondition) {
        PartnerFighterMemory enemy = mind.relations.target();
        return switch (precondition) {
            case ENEMY -> enemy != null;
            case ENEMY_IN_SIGHT -> enemy != null && enemy.isVisible();
            case ENEMY_OUT_OF_SIGHT -> enemy != null && !enemy.isVisible();
            case GUN -> mind.gun.weapon() != null;
            case ROUNDS -> mind.gun.ammunition().rounds() > 0 && !mind.gun.isReloading();
        };
    }

    double read(ConsiderationInput input, PartnerActionState action) {
        int now = mind.now();
        PartnerFighterMemory enemy = mind.relations.target();
        double value =
                switch (input) {
                    case Health -> PartnerMind.healthPercent(mind.body);
                    case Ammo -> ammoPercent();
                    case Odds -> mind.relations.odds();
                    case Luck -> luck;
                    case SinceHurt -> now - mind.body.healthAndShields().lastHitFrame();
                    case Running -> action.framesRunning(now);
                    case SinceRun -> action.framesSinceRun(now);
                    case Armed -> yes(mind.gun.isUsable());
                    case Distance -> enemy == null ? SparringPartner.FARTHEST : mind.distanceTo(enemy);
                    case SinceSeen -> enemy == null ? SparringPartner.LONGEST : now - enemy.seenFrame();
                    case EnemyHealth -> enemy == null ? 0 : PartnerMind.healthPercent(enemy.body);
                    case EnemySpeed ->
                        enemy == null
                                ? 0
                                : SimMath.FRAMES_PER_SECOND
                                        * Vec2.length(enemy.body.velocityX(), enemy.body.velocityZ());
                    case EnemyArmed ->
                        yes(enemy != null && mind.gunSimulation.gun(enemy.body).isUsable());
                    case EnemyAware -> yes(enemy != null && enemy.isAware());
                    case EnemyDown -> yes(enemy != null && enemy.body.isDown());
                    case EnemyFleeing -> yes(enemy != null && enemy.isFleeing());
                };
        return Math.min(value, input.highest());
    }

    private double ammoPercent() {
        WeaponSpec weapon = mind.gun.weapon();
        return weapon == null ? 0 : 100.0 * mind.gun.ammunition().rounds() / Math.max(1, weapon.capacity());
    }

    private static double yes(boolean condition) {
        return condition ? 1 : 0;
    }
}
