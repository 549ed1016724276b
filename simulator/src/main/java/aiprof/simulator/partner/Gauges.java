package aiprof.simulator.partner;

import aiprof.model.profile.partner.Measure;
import aiprof.model.profile.partner.Need;
import aiprof.model.profile.partner.Partner;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.partner.self.Acquaintance;
import aiprof.simulator.partner.self.Self;
import aiprof.simulator.terrain.Point;

/** Reads consideration inputs and action preconditions. With no enemy, distances and times are at their maximum. */
final class Gauges {
    private static final int LUCK_FRAMES = 60;

    private final Self self;
    private double luck;
    private int luckEnds;

    Gauges(Self self) {
        this.self = self;
    }

    void reset() {
        luckEnds = 0;
    }

    void update() {
        if (self.now() >= luckEnds) {
            luckEnds = self.now() + LUCK_FRAMES;
            luck = 100 * self.body.dice().fraction(Purpose.PARTNER_CHOICE);
        }
    }

    boolean has(Need need) {
        Acquaintance enemy = self.loyalties.target();
        return switch (need) {
            case ENEMY -> enemy != null;
            case ENEMY_IN_SIGHT -> enemy != null && enemy.isVisible();
            case ENEMY_OUT_OF_SIGHT -> enemy != null && !enemy.isVisible();
            case GUN -> self.gun.weapon() != null;
            case ROUNDS -> self.gun.ammunition().rounds() > 0 && !self.gun.isReloading();
        };
    }

    double read(Measure input, Option option) {
        int now = self.now();
        Acquaintance enemy = self.loyalties.target();
        double value =
                switch (input) {
                    case Health -> Self.healthPercent(self.body);
                    case Ammo -> ammoPercent();
                    case Odds -> self.loyalties.odds();
                    case Luck -> luck;
                    case SinceHurt -> now - self.body.vitals().lastHitFrame();
                    case Running -> option.framesRunning(now);
                    case SinceRun -> option.framesSinceRun(now);
                    case Armed -> yes(self.gun.isUsable());
                    case Distance -> enemy == null ? Partner.FARTHEST : self.walker.distanceTo(enemy);
                    case SinceSeen -> enemy == null ? Partner.LONGEST : now - enemy.seenFrame();
                    case EnemyHealth -> enemy == null ? 0 : Self.healthPercent(enemy.body);
                    case EnemySpeed ->
                        enemy == null
                                ? 0
                                : Numbers.FRAMES_PER_SECOND
                                        * Point.length(enemy.body.velocityX(), enemy.body.velocityZ());
                    case EnemyArmed ->
                        yes(enemy != null && self.armoury.gun(enemy.body).isUsable());
                    case EnemyAware -> yes(enemy != null && enemy.isAware());
                    case EnemyDown -> yes(enemy != null && enemy.body.isDown());
                    case EnemyFleeing -> yes(enemy != null && enemy.isFleeing());
                };
        return Math.min(value, input.highest());
    }

    private double ammoPercent() {
        WeaponSpec weapon = self.gun.weapon();
        return weapon == null ? 0 : 100.0 * self.gun.ammunition().rounds() / Math.max(1, weapon.capacity());
    }

    private static double yes(boolean condition) {
        return condition ? 1 : 0;
    }
}
