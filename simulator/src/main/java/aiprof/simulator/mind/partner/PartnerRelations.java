package aiprof.simulator.mind.partner;

import aiprof.model.profile.partner.FighterKindBias;
import aiprof.model.profile.partner.PartnerSocialSettings;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.profile.partner.TargetPreference;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import org.jspecify.annotations.Nullable;

/** A partner's ratings of other fighters, its estimate of the odds, and its choice of target. */
public final class PartnerRelations {
    /** In the odds, a loaded gun counts as this many fighters. */
    private static final double GUN_STRENGTH = 2;
    /** The rank penalty that puts a fleeing or lost enemy after all the others. */
    private static final double LATER = 1e12;

    private final PartnerContext partnerContext;
    private final PartnerSocialSettings social;
    private final TargetPreference habit;
    private @Nullable KnownFighter target;
    private @Nullable KnownFighter caller;
    private double odds;
    private int oddsFrame;

    PartnerRelations(PartnerContext partnerContext, PartnerSocialSettings social) {
        this.partnerContext = partnerContext;
        this.social = social;
        habit = social.targetChoice().or(TargetPreference.Nearest);
    }

    public @Nullable KnownFighter target() {
        return target;
    }

    boolean knowsOfAnEnemy() {
        for (KnownFighter other : partnerContext.partnerPerception.others()) {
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
    public @Nullable KnownFighter caller() {
        return caller;
    }

    public void forgetCall() {
        caller = null;
    }

    /** Processes what the partner has just seen, and chooses its target. */
    public void update() {
        for (KnownFighter other : partnerContext.partnerPerception.others()) {
            witness(other);
        }
        chooseTarget();
        if (partnerContext.now() >= oddsFrame) {
            oddsFrame = partnerContext.now() + social.oddsInterval().get();
            odds = reckonOdds();
        }
    }

    public void attackedBy(Body attacker) {
        partnerContext.partnerPerception.learn(attacker, attacker.x(), attacker.z());
        shift(
                partnerContext.partnerPerception.of(attacker),
                social.whenAttacked().get());
    }

    public void hearCall(Body from, Body against) {
        KnownFighter calling = partnerContext.partnerPerception.of(from);
        partnerContext.partnerPerception.hear(from, from.x(), from.z());
        if (calling.isFriend() && against != partnerContext.body) {
            shift(
                    partnerContext.partnerPerception.of(against),
                    social.whenCalled().get());
        }
        boolean answers = calling.isFriend()
                ? partnerContext.roll(social.answerFriendChance())
                : calling.isEnemy() && partnerContext.roll(social.answerEnemyChance());
        caller = answers ? calling : caller;
    }

    void reset() {
        target = null;
        caller = null;
        oddsFrame = 0;
        for (KnownFighter other : partnerContext.partnerPerception.others()) {
            double guess =
                    (other.body.side() == partnerContext.body.side() ? social.ownSide() : social.otherSide()).get();
            for (int index = 0; index < social.prejudices().size(); index++) {
                FighterKindBias fighterKindBias = social.prejudices().get(index);
                guess += fighterKindBias.towards().is(other.kind())
                        ? fighterKindBias.add().get()
                        : 0;
            }
            other.rating = limited(other, guess);
        }
    }

    private void witness(KnownFighter victim) {
        Body attacker = victim.body.healthAndShields().lastAttacker();
        int hitFrame = victim.body.healthAndShields().lastHitFrame();
        boolean fresh = hitFrame > victim.witnessedHitFrame;
        victim.witnessedHitFrame = hitFrame;
        if (fresh && victim.visible && attacker != null && attacker != partnerContext.body && attacker != victim.body) {
            double change = victim.isFriend() ? social.whenFriendAttacked().get() : 0;
            shift(
                    partnerContext.partnerPerception.of(attacker),
                    victim.isEnemy() ? social.whenEnemyAttacked().get() : change);
        }
    }

    private void shift(KnownFighter other, double change) {
        boolean wasEnemy = other.isEnemy();
        boolean wasFriend = other.isFriend();
        other.rating = limited(other, other.rating + change);
        if (other.isEnemy() && !wasEnemy) {
            partnerContext.did(AiEvent.TURNED_AGAINST, other.body);
        } else if (other.isFriend() && !wasFriend) {
            partnerContext.did(AiEvent.BEFRIENDED, other.body);
        }
    }

    /** Clamps a rating. Blows pass through allies, so an ally is never rated as an enemy. */
    private double limited(KnownFighter other, double rating) {
        return SimMath.clamp(
                rating,
                -PartnerSocialSettings.STRONGEST,
                other.body.side() == partnerContext.body.side() ? 0 : PartnerSocialSettings.STRONGEST);
    }

    private void chooseTarget() {
        KnownFighter best = null;
        double lowest = Double.POSITIVE_INFINITY;
        for (KnownFighter other : partnerContext.partnerPerception.others()) {
            double rank = other.isKnown() && other.isEnemy() ? rank(other) : lowest;
            if (rank < lowest) {
                lowest = rank;
                best = other;
            }
        }
        if (best != null && best != target) {
            partnerContext.did(AiEvent.ENGAGED, best.body);
        }
        target = best;
    }

    /** The enemy with the lowest rank is attacked. */
    private double rank(KnownFighter enemy) {
        double distance = partnerContext.partnerMovement.distanceTo(enemy);
        boolean sticks = (habit == TargetPreference.Same && enemy == target)
                || (habit == TargetPreference.LastAttacker
                        && enemy.body == partnerContext.body.healthAndShields().lastAttacker());
        double rank =
                switch (habit) {
                    case Weakest ->
                        (double) enemy.body.healthAndShields().health() * SparringPartner.FARTHEST + distance;
                    case MostWounded -> PartnerContext.healthPercent(enemy.body) * SparringPartner.FARTHEST + distance;
                    // Favouring the current target prevents switching between two at the same distance.
                    case Nearest, Same, LastAttacker -> enemy == target ? 0.8 * distance : distance;
                };
        boolean lost = !enemy.visible && enemy.trailCold;
        return (sticks ? -1 : rank) + (enemy.isFleeing() ? LATER : 0) + (lost ? 2 * LATER : 0);
    }

    private double reckonOdds() {
        double friends = strength(partnerContext.body);
        double enemies = 0;
        for (KnownFighter other : partnerContext.partnerPerception.others()) {
            double strength = other.isKnown() && !other.isFleeing() ? strength(other.body) : 0;
            friends += other.isFriend() ? strength : 0;
            enemies += other.isEnemy() ? strength : 0;
        }
        return 100 * friends / (friends + enemies);
    }

    private double strength(Body body) {
        return body.healthAndShields().health()
                * (partnerContext.gunSimulation.gun(body).isUsable() ? GUN_STRENGTH : 1);
    }
}
