package aiprof.simulator.partner.self;

import aiprof.model.profile.partner.Partner;
import aiprof.model.profile.partner.Prejudice;
import aiprof.model.profile.partner.Social;
import aiprof.model.profile.partner.TargetHabit;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.events.Deed;
import org.jspecify.annotations.Nullable;

/** A partner's ratings of other fighters, its estimate of the odds, and its choice of target. */
public final class Loyalties {
    /** In the odds, a loaded gun counts as this many fighters. */
    private static final double GUN_STRENGTH = 2;
    /** The rank penalty that puts a fleeing or lost enemy after all the others. */
    private static final double LATER = 1e12;

    private final Self self;
    private final Social social;
    private final TargetHabit habit;
    private @Nullable Acquaintance target;
    private @Nullable Acquaintance caller;
    private double odds;
    private int oddsFrame;

    Loyalties(Self self, Social social) {
        this.self = self;
        this.social = social;
        habit = social.targetChoice().or(TargetHabit.Nearest);
    }

    public @Nullable Acquaintance target() {
        return target;
    }

    boolean knowsOfAnEnemy() {
        for (Acquaintance other : self.lookout.others()) {
            if (other.isKnown() && other.isEnemy()) {
                return true;
            }
        }
        return false;
    }

    /** The friendly share of all known fighting strength, as a percentage, as last computed. */
    public double odds() {
        return odds;
    }

    /** The fighter whose call for help the partner intends to answer. */
    public @Nullable Acquaintance caller() {
        return caller;
    }

    public void forgetCall() {
        caller = null;
    }

    /** Processes what the partner has just seen, and chooses its target. */
    public void update() {
        for (Acquaintance other : self.lookout.others()) {
            witness(other);
        }
        chooseTarget();
        if (self.now() >= oddsFrame) {
            oddsFrame = self.now() + social.oddsInterval().get();
            odds = reckonOdds();
        }
    }

    public void attackedBy(Body attacker) {
        self.lookout.learn(attacker, attacker.x(), attacker.z());
        shift(self.lookout.of(attacker), social.whenAttacked().get());
    }

    public void hearCall(Body from, Body against) {
        Acquaintance calling = self.lookout.of(from);
        self.lookout.hear(from, from.x(), from.z());
        if (calling.isFriend() && against != self.body) {
            shift(self.lookout.of(against), social.whenCalled().get());
        }
        boolean answers = calling.isFriend()
                ? self.roll(social.answerFriendChance())
                : calling.isEnemy() && self.roll(social.answerEnemyChance());
        caller = answers ? calling : caller;
    }

    void reset() {
        target = null;
        caller = null;
        oddsFrame = 0;
        for (Acquaintance other : self.lookout.others()) {
            double guess = (other.body.side() == self.body.side() ? social.ownSide() : social.otherSide()).get();
            for (int index = 0; index < social.prejudices().size(); index++) {
                Prejudice prejudice = social.prejudices().get(index);
                guess += prejudice.towards().is(other.kind()) ? prejudice.add().get() : 0;
            }
            other.rating = limited(other, guess);
        }
    }

    private void witness(Acquaintance victim) {
        Body attacker = victim.body.vitals().lastAttacker();
        int hitFrame = victim.body.vitals().lastHitFrame();
        boolean fresh = hitFrame > victim.witnessedHitFrame;
        victim.witnessedHitFrame = hitFrame;
        if (fresh && victim.visible && attacker != null && attacker != self.body && attacker != victim.body) {
            double change = victim.isFriend() ? social.whenFriendAttacked().get() : 0;
            shift(
                    self.lookout.of(attacker),
                    victim.isEnemy() ? social.whenEnemyAttacked().get() : change);
        }
    }

    private void shift(Acquaintance other, double change) {
        boolean wasEnemy = other.isEnemy();
        boolean wasFriend = other.isFriend();
        other.rating = limited(other, other.rating + change);
        if (other.isEnemy() && !wasEnemy) {
            self.did(Deed.TURNED_AGAINST, other.body);
        } else if (other.isFriend() && !wasFriend) {
            self.did(Deed.BEFRIENDED, other.body);
        }
    }

    /** Clamps a rating. Blows pass through allies, so an ally is never rated as an enemy. */
    private double limited(Acquaintance other, double rating) {
        return Numbers.clamp(rating, -Social.STRONGEST, other.body.side() == self.body.side() ? 0 : Social.STRONGEST);
    }

    private void chooseTarget() {
        Acquaintance best = null;
        double lowest = Double.POSITIVE_INFINITY;
        for (Acquaintance other : self.lookout.others()) {
            double rank = other.isKnown() && other.isEnemy() ? rank(other) : lowest;
            if (rank < lowest) {
                lowest = rank;
                best = other;
            }
        }
        if (best != null && best != target) {
            self.did(Deed.ENGAGED, best.body);
        }
        target = best;
    }

    /** The enemy with the lowest rank is attacked. */
    private double rank(Acquaintance enemy) {
        double distance = self.walker.distanceTo(enemy);
        boolean sticks = (habit == TargetHabit.Same && enemy == target)
                || (habit == TargetHabit.LastAttacker
                        && enemy.body == self.body.vitals().lastAttacker());
        double rank =
                switch (habit) {
                    case Weakest -> (double) enemy.body.vitals().health() * Partner.FARTHEST + distance;
                    case MostWounded -> Self.healthPercent(enemy.body) * Partner.FARTHEST + distance;
                    // Favouring the current target prevents switching between two at the same distance.
                    case Nearest, Same, LastAttacker -> enemy == target ? 0.8 * distance : distance;
                };
        boolean lost = !enemy.visible && enemy.trailCold;
        return (sticks ? -1 : rank) + (enemy.isFleeing() ? LATER : 0) + (lost ? 2 * LATER : 0);
    }

    private double reckonOdds() {
        double friends = strength(self.body);
        double enemies = 0;
        for (Acquaintance other : self.lookout.others()) {
            double strength = other.isKnown() && !other.isFleeing() ? strength(other.body) : 0;
            friends += other.isFriend() ? strength : 0;
            enemies += other.isEnemy() ? strength : 0;
        }
        return 100 * friends / (friends + enemies);
    }

    private double strength(Body body) {
        return body.vitals().health() * (self.armoury.gun(body).isUsable() ? GUN_STRENGTH : 1);
    }
}
