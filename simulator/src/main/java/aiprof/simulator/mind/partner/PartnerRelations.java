package aiprof.simulator.mind.partner;

import aiprof.model.profile.partner.FighterKindBias;
import aiprof.model.profile.partner.PartnerSocialSettings;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.profile.partner.TargetPreference;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import org.jspecify.annotations.Nullable;

/** A partner's ratings of other fighters, its estimate of the odds, and its choice of target. */
final class PartnerRelations {
    /** In the odds, a loaded gun counts as this many fighters. */
    private static final double GUN_STRENGTH = 2;
    /** The rank penalty that puts a fleeing or lost enemy after all the others. */
    private static final double LATER = 1e12;

    private final PartnerMind mind;
    private final PartnerSocialSettings social;
    private final TargetPreference habit;
    private @Nullable PartnerFighterMemory target;
    private @Nullable PartnerFighterMemory caller;
    private double odds;
    private int oddsFrame;

    PartnerRelations(PartnerMind mind, PartnerSocialSettings social) {
        this.mind = mind;
        this.social = social;
        habit = social.targetChoice().or(TargetPreference.Nearest);
    }

    @Nullable
    PartnerFighterMemory target() {
        return target;
    }

    boolean knowsOfAnEnemy() {
        for (PartnerFighterMemory other : mind.perception.others()) {
            if (other.isKnown() && other.isEnemy()) {
                return true;
            }
        }
        return false;
    }

    /** The friendly share of all known fighting strength, as a percentage, as last computed. */
    double odds() {
        return odds;
    }

    /** The fighter whose call for help the partner intends to answer. */
    @Nullable
    PartnerFighterMemory caller() {
        return caller;
    }

    void forgetCall() {
        caller = null;
    }

    /** Processes what the partner has just seen, and chooses its target. */
    void update() {
        for (PartnerFighterMemory other : mind.perception.others()) {
            witness(other);
        }
        chooseTarget();
        if (mind.now() >= oddsFrame) {
            oddsFrame = mind.now() + social.oddsInterval().get();
            odds = reckonOdds();
        }
    }

    void attackedBy(Body attacker) {
        mind.perception.learn(attacker, attacker.x(), attacker.z());
        shift(mind.perception.of(attacker), social.whenAttacked().get());
    }

    void hearCall(Body from, Body against) {
        PartnerFighterMemory calling = mind.perception.of(from);
        mind.perception.hear(from, from.x(), from.z());
        if (calling.isFriend() && against != mind.body) {
            shift(mind.perception.of(against), social.whenCalled().get());
        }
        boolean answers = calling.isFriend()
                ? mind.roll(social.answerFriendChance())
                : calling.isEnemy() && mind.roll(social.answerEnemyChance());
        caller = answers ? calling : caller;
    }

    void reset() {
        target = null;
        caller = null;
        oddsFrame = 0;
        for (PartnerFighterMemory other : mind.perception.others()) {
            double guess = (other.body.side() == mind.body.side() ? social.ownSide() : social.otherSide()).get();
            for (int index = 0; index < social.prejudices().size(); index++) {
                FighterKindBias bias = social.prejudices().get(index);
                guess += bias.towards().is(other.kind()) ? bias.add().get() : 0;
            }
            other.rating = limited(other, guess);
        }
    }

    private void witness(PartnerFighterMemory victim) {
        Body attacker = victim.body.healthAndShields().lastAttacker();
        int hitFrame = victim.body.healthAndShields().lastHitFrame();
        boolean fresh = hitFrame > victim.witnessedHitFrame;
        victim.witnessedHitFrame = hitFrame;
        if (fresh && victim.visible && attacker != null && attacker != mind.body && attacker != victim.body) {
            double change = victim.isFriend() ? social.whenFriendAttacked().get() : 0;
            shift(
                    mind.perception.of(attacker),
                    victim.isEnemy() ? social.whenEnemyAttacked().get() : change);
        }
    }

    private void shift(PartnerFighterMemory other, double change) {
        boolean wasEnemy = other.isEnemy();
        boolean wasFriend = other.isFriend();
        other.rating = limited(other, other.rating + change);
        if (other.isEnemy() && !wasEnemy) {
            mind.did(AiEventType.TURNED_AGAINST, other.body);
        } else if (other.isFriend() && !wasFriend) {
            mind.did(AiEventType.BEFRIENDED, other.body);
        }
    }

    /** Clamps a rating. Blows pass through allies, so an ally is never rated as an enemy. */
    private double limited(PartnerFighterMemory other, double rating) {
        return SimMath.clamp(
                rating,
                -PartnerSocialSettings.STRONGEST,
                other.body.side() == mind.body.side() ? 0 : PartnerSocialSettings.STRONGEST);
    }

    private void chooseTarget() {
        PartnerFighterMemory best = null;
        double lowest = Double.POSITIVE_INFINITY;
        for (PartnerFighterMemory other : mind.perception.others()) {
            double rank = other.isKnown() && other.isEnemy() ? rank(other) : lowest;
            if (rank < lowest) {
                lowest = rank;
                best = other;
            }
        }
        if (best != null && best != target) {
            mind.did(AiEventType.ENGAGED, best.body);
        }
        target = best;
    }

    /** The enemy with the lowest rank is attacked. */
    private double rank(PartnerFighterMemory enemy) {
        double distance = mind.distanceTo(enemy);
        boolean sticks = (habit == TargetPreference.Same && enemy == target)
                || (habit == TargetPreference.LastAttacker
                        && enemy.body == mind.body.healthAndShields().lastAttacker());
        double rank =
                switch (habit) {
                    case Weakest ->
                        (double) enemy.body.healthAndShields().health() * SparringPartner.FARTHEST + distance;
                    case MostWounded -> PartnerMind.healthPercent(enemy.body) * SparringPartner.FARTHEST + distance;
                    // Favouring the current target prevents switching between two at the same distance.
                    case Nearest, Same, LastAttacker -> enemy == target ? 0.8 * distance : distance;
                };
        boolean lost = !enemy.visible && enemy.trailCold;
        return (sticks ? -1 : rank) + (enemy.isFleeing() ? LATER : 0) + (lost ? 2 * LATER : 0);
    }

    private double reckonOdds() {
        double friends = strength(mind.body);
        double enemies = 0;
        for (PartnerFighterMemory other : mind.perception.others()) {
            double strength = other.isKnown() && !other.isFleeing() ? strength(other.body) : 0;
            friends += other.isFriend() ? strength : 0;
            enemies += other.isEnemy() ? strength : 0;
        }
        return 100 * friends / (friends + enemies);
    }

    private double strength(Body body) {
        return body.healthAndShields().health() * (mind.gunSimulation.gun(body).isUsable() ? GUN_STRENGTH : 1);
    }
}
